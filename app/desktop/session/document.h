#pragma once

#include "core/scenario/scenario.h"

#include <QObject>
#include <QUndoStack>

namespace ringscope {

// The open scenario, its file, and its history.
class Document : public QObject {
    Q_OBJECT

public:
    // A scenario, and the step at which to look at it.
    struct Version {
        Scenario scenario;
        std::size_t step = 0;
    };

    struct Edit {
        QString text;
        Version after;
        std::size_t stepBefore;
        bool animated;
        int drag; // edits of one drag become one undo; 0 outside a drag
    };

    Document();

    [[nodiscard]] const Scenario& scenario() const { return scenario_; }
    // Counts every change, undo included.
    [[nodiscard]] std::size_t revision() const { return revision_; }
    // Counts the scenarios that have been opened.
    [[nodiscard]] std::size_t openings() const { return openings_; }
    // Empty until the scenario has a file of its own.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    QUndoStack& history() { return history_; }

    void replace(Scenario scenario, const QString& title, const QString& path = {});
    void apply(Edit edit);
    // Throws Problem.
    void saveAs(const QString& path);

signals:
    void replaced();
    void changed(std::size_t step, bool animated);
    void titleChanged();
    void saved();

private:
    class Command;

    void restore(const Version& version, bool animated);

    Scenario scenario_;
    std::size_t revision_ = 0;
    std::size_t openings_ = 0;
    QString title_;
    QString path_;
    QUndoStack history_;
};

} // namespace ringscope
