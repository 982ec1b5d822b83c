#pragma once

#include "app/desktop/session/player.h"

#include <QScrollArea>

class QFormLayout;
class QPlainTextEdit;

namespace ringscope {

// A form for the beats of the timeline's step. Every change is an edit of the document at once.
class BeatEditor : public QScrollArea {
    Q_OBJECT

public:
    BeatEditor(Session& session, Player& player, Editor& editor);
    ~BeatEditor() override;

private:
    using Shown = std::function<bool()>;

    // A field as text: how it is read from a beat, and written into one.
    struct Binding {
        std::function<QString(const Beat&)> read;
        std::function<void(Beat&, const QString&)> write;
    };

    [[nodiscard]] const Stop& stop() const { return player_.stops()[player_.stop()]; }
    [[nodiscard]] Shown whenAsking(std::initializer_list<Ask::Kind> kinds) const;
    void change(const char* field, const std::function<void(Beat&)>& change);
    void keepShowing(const std::function<void()>& show);
    void addRow(const QString& title, QWidget* field, const Shown& shown);
    void addLine(const char* name, const QString& title, const QString& hint, const Binding& binding,
                 const Shown& shown = {});
    void addLines(const char* name, const QString& title, const QString& hint, const Binding& binding,
                  const Shown& shown = {});
    void addChoice(const char* name, const QString& title, const QStringList& choices,
                   const std::function<int(const Beat&)>& read, const std::function<void(Beat&, int)>& write);
    void addRemedies(const char* name, const QString& title, std::set<Remedy> Beat::* member);
    void addTitle();
    void addBeatChooser();
    void addPointing();
    void addQuestion();
    void addFigureMenu();
    void addStatus();

    Session& session_;
    Player& player_;
    Editor& editor_;
    QFormLayout* form_;
    QPlainTextEdit* lastText_ = nullptr;
    bool changing_ = false;
};

} // namespace ringscope
