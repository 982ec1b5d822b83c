#include "app/desktop/dialogs/edit_dialogs.h"

#include "app/common/text.h"
#include "app/desktop/widgets/parts.h"
#include "core/keys/key_collector.h"

#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ringscope {
namespace {

class FormDialog : public QDialog {
public:
    FormDialog(QWidget* window, const QString& title, const QString& hint)
        : QDialog(window), form_(new QFormLayout(this)) {
        setObjectName("editDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(title);
        setMinimumWidth(440);
        form_->setContentsMargins(18, 16, 18, 16);
        form_->setSpacing(10);
        form_->addRow(wrapped(hint, QPalette::PlaceholderText));
    }

    QLineEdit* addLine(const QString& label, const char* name, std::string_view text) {
        auto* line = named(new QLineEdit(fromUtf8(text)), name, label);
        line->selectAll();
        form_->addRow(label, line);
        return line;
    }

    QPlainTextEdit* addLines(const QString& text) {
        auto* lines = named(new QPlainTextEdit(text), "lines", windowTitle());
        lines->setLineWrapMode(QPlainTextEdit::NoWrap);
        lines->setTabChangesFocus(true);
        form_->addRow(lines);
        return lines;
    }

    void addField(const QString& label, QWidget* field) { form_->addRow(label, field); }

    void run(Editor& editor, const QString& verb, std::function<bool()> edit) {
        QLabel* reason = named(wrapped({}, QPalette::LinkVisited), "reason");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        form_->addRow(reason);
        form_->addRow(buttons);
        buttons->button(QDialogButtonBox::Ok)->setText(verb);
        buttons->button(QDialogButtonBox::Ok)->setDefault(true);
        connect(&editor, &Editor::refused, reason, &QLabel::setText);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this, edit = std::move(edit)] {
            if (edit()) {
                accept();
            }
        });
        open();
    }

private:
    static QLabel* wrapped(const QString& text, QPalette::ColorRole color) {
        QLabel* label = plainLabel(text, uiFont(13), color);
        label->setWordWrap(true);
        return label;
    }

    QFormLayout* form_;
};

// toPlainText() would turn a no-break space into a plain one, and a key is exact.
std::string exactText(const QPlainTextEdit& lines) {
    return lines.document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').toStdString();
}

} // namespace

void EditDialogs::addNodes(QWidget* window, Editor& editor, const QString& text) {
    auto* dialog = new FormDialog(window, tr("Add nodes"),
                                  tr("One node on each line: its name, and if you like a space and its "
                                     "weight. Or paste a table with name, weight and zone columns."));
    QPlainTextEdit* lines = dialog->addLines(text);
    lines->setPlaceholderText(QStringLiteral("cache-x\ncache-y 2"));
    dialog->run(editor, tr("Add"), [&editor, lines] { return editor.addNodes(exactText(*lines)); });
}

void EditDialogs::describeNode(QWidget* window, Editor& editor, const Cluster& cluster, NodeId node) {
    auto* dialog = new FormDialog(window, tr("Edit node"),
                                  tr("These hold through every step. A new name gives the node new points. "
                                     "Replicas go to different zones first."));
    QLineEdit* name = dialog->addLine(tr("Name"), "name", cluster.name(node));
    QLineEdit* zone = dialog->addLine(tr("Zone"), "zone", cluster.find(node)->zone);
    zone->setPlaceholderText(tr("its own"));
    const auto color = std::make_shared<QColor>(cluster.roster->color(node));
    auto* swatch = new QPushButton(colorDot(*color), tr("Choose…"));
    dialog->addField(tr("Colour"), swatch);
    QObject::connect(swatch, &QPushButton::clicked, dialog, [=] {
        if (const QColor chosen = QColorDialog::getColor(*color, dialog); chosen.isValid()) {
            *color = chosen;
            swatch->setIcon(colorDot(chosen));
        }
    });
    dialog->run(editor, tr("Apply"), [=, &editor] {
        return editor.describeNode(node, name->text().toStdString(), zone->text().toStdString(),
                                   color->rgb() & RGB_MASK);
    });
}

void EditDialogs::typeKeys(QWidget* window, Editor& editor, const KeySource& keys) {
    constexpr std::size_t mostEditable = 20'000;
    const bool editsList =
        keys.kind == KeySource::Kind::List && !keys.set->hasCounts() && keys.set->rowCount() <= mostEditable;
    QString text;
    TextBatch batch;
    for (const std::string_view key : keys.set->rows(0, editsList ? keys.set->rowCount() : 0, batch)) {
        text += fromUtf8(key) + u'\n';
    }
    auto* dialog = new FormDialog(window, tr("Your own keys"),
                                  tr("One key on each line, exactly as typed. A repeated key is one more "
                                     "request for it. These replace the scenario's keys."));
    QPlainTextEdit* lines = dialog->addLines(text);
    lines->moveCursor(QTextCursor::End);
    dialog->run(editor, tr("Use these keys"), [&editor, lines, editsList] {
        return (editsList && !lines->document()->isUndoAvailable()) || editor.setKeys([lines] {
            KeyCollector collector;
            collector.addLines(exactText(*lines));
            return KeySource{.kind = KeySource::Kind::List, .text = {}, .set = std::move(collector).finish()};
        });
    });
}

void EditDialogs::retitleStep(QWidget* window, Editor& editor, const Scenario& scenario, std::size_t step) {
    auto* dialog =
        new FormDialog(window, tr("Rename step"), tr("Without a title, a step is named after what it does."));
    QLineEdit* title = dialog->addLine(tr("Title"), "title", scenario.steps[step - 1].title);
    dialog->run(editor, tr("Apply"),
                [=, &editor] { return editor.retitleStep(step, title->text().toStdString()); });
}

bool EditDialogs::confirmDeletion(QWidget* window, const QStringList& steps) {
    constexpr qsizetype mostListed = 8;
    QStringList listed = steps.mid(0, mostListed);
    if (steps.size() > mostListed) {
        listed << tr("and %1 more").arg(steps.size() - mostListed);
    }
    QMessageBox box(QMessageBox::NoIcon, tr("Later steps depend on this"), {}, QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        tr("These later steps would no longer apply:\n\n• %1\n\nDelete them too?").arg(listed.join(u"\n• ")));
    box.setDefaultButton(box.addButton(tr("Delete them"), QMessageBox::AcceptRole));
    box.exec();
    return box.buttonRole(box.clickedButton()) == QMessageBox::AcceptRole;
}

} // namespace ringscope
