#include "app/desktop/session/document.h"

#include "app/common/scenario_file.h"

#include <QFileInfo>

#include <utility>

namespace ringscope {

// Every edit is this one command: the scenario before, and the scenario after.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, Edit edit)
        : document_(document),
          before_{.scenario = document.scenario_, .step = edit.stepBefore},
          edit_(std::move(edit)) {
        // Menus would take an ampersand in a node's name for a shortcut.
        setText(QString(edit_.text).replace(u'&', QStringLiteral("&&")));
    }

    [[nodiscard]] int id() const override { return edit_.drag == 0 ? -1 : edit_.drag; }
    void undo() override { document_.restore(before_, false); }
    void redo() override { document_.restore(edit_.after, edit_.animated); }

    bool mergeWith(const QUndoCommand* other) override {
        edit_.after = static_cast<const Command*>(other)->edit_.after;
        setText(other->text());
        setObsolete(edit_.after.scenario == before_.scenario);
        return true;
    }

private:
    Document& document_;
    Version before_;
    Edit edit_;
};

Document::Document() {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::titleChanged);
}

void Document::replace(Scenario scenario, const QString& title, const QString& path) {
    title_ = title;
    path_ = path;
    history_.clear();
    emit replaced();
    restore({.scenario = std::move(scenario), .step = 0}, false);
    ++openings_;
    emit titleChanged();
}

void Document::apply(Edit edit) {
    if (edit.after.scenario != scenario_) {
        history_.push(new Command(*this, std::move(edit)));
    }
}

void Document::saveAs(const QString& path) {
    saveScenario(scenario_, path);
    path_ = QFileInfo(path).absoluteFilePath();
    title_ = QFileInfo(path).fileName();
    history_.setClean();
    emit titleChanged();
    emit saved();
}

void Document::restore(const Version& version, bool animated) {
    scenario_ = version.scenario;
    ++revision_;
    emit changed(version.step, animated);
}

} // namespace ringscope
