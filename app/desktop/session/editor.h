#pragma once

#include "app/desktop/session/session.h"

#include <functional>

namespace ringscope {

// Turns what the user does into steps, and those into undoable edits.
// An edit that is refused changes nothing, returns false and emits refused().
class Editor : public QObject {
    Q_OBJECT

public:
    // Asked whether later steps that an edit breaks, given by their labels, may be deleted.
    using ConfirmDeletion = std::function<bool(const QStringList& steps)>;

    Editor(Session& session, ConfirmDeletion confirm);

    // While this is on, edits change step 0 and add no step.
    [[nodiscard]] bool editsStart() const { return editsStart_; }
    void setEditsStart(bool on);

    // It also ends if what is `held` is destroyed, and so never sees the button go up.
    void beginDrag(const QObject* held);
    void endDrag();

    bool addNode(std::optional<Hash> position = std::nullopt);
    bool addNodes(std::string_view nodeList);
    bool removeNodes(const std::vector<NodeId>& nodes);
    // Recovers the nodes if all of them have failed, and otherwise fails them.
    bool toggleFailed(const std::vector<NodeId>& nodes);
    [[nodiscard]] bool allFailed(const std::vector<NodeId>& nodes) const;
    bool setWeight(NodeId node, double weight);
    bool placePoints(NodeId node, std::vector<Hash> positions);
    bool changePlacement(const PlacementChange& change);
    // One step to that cluster, whose nodes are matched by name.
    bool changeTo(const Cluster& target, const QString& title);
    bool useVirtualNodes();
    bool scaleUp();

    // These hold through the whole scenario, and are not steps.
    bool describeNode(NodeId node, const std::string& name, const std::string& zone, Rgb color);
    bool setKeys(const std::function<KeySource()>& make);
    // Of keys from a pattern.
    bool setKeyCount(std::size_t count);
    bool changeTraffic(const QString& text, const std::function<void(Traffic&)>& change);
    // Successive changes to one named `field` are one undo.
    bool changeLesson(const QString& field, const std::function<void(Scenario&)>& change);
    bool restore(const Scenario& scenario, std::size_t step);
    bool setStepTime(std::size_t step, double time);
    bool retitleStep(std::size_t step, const std::string& title);
    bool deleteStep(std::size_t step);

    // For input that never became an edit.
    void refuse(const QString& reason);

signals:
    void refused(const QString& reason);
    // An edit was refused or called off, so a control may be showing a value that never applied.
    void abandoned();
    // An edit did more than its name says.
    void noted(const QString& note);
    void editsStartChanged(bool on);

private:
    // Makes a step, and may first prepare the scenario for it.
    using MakeStep = std::function<Step(Scenario&)>;

    // The step that the last move of a control made, which its next move replaces.
    struct OpenStep {
        QString control;
        Document::Version base;
        std::size_t revision;
        std::size_t cursor;
    };

    bool addStep(const MakeStep& make, const QString& control = {});
    bool addNewNodes(const std::function<std::vector<Node>(Roster&)>& enrol);
    bool rewrite(const QString& text, const std::function<void(Document::Version&)>& change);
    bool commit(const QString& text, Document::Version version, std::size_t firstAffected, bool animated);
    bool attempt(const std::function<bool()>& action);

    Session& session_;
    ConfirmDeletion confirm_;
    std::optional<OpenStep> open_;
    std::pair<QString, std::size_t> typedIn_; // the field, and the revision that it left
    bool editsStart_ = false;
    int dragCount_ = 0;
    bool dragging_ = false;
    bool dragMadeStep_ = false;
    bool dragIsStale_ = false; // another scenario has opened since it began
};

} // namespace ringscope
