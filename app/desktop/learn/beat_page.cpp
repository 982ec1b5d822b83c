#include "app/desktop/learn/beat_page.h"

#include "app/common/text.h"
#include "app/common/word_joiner.h"
#include "app/desktop/learn/option_button.h"
#include "app/desktop/widgets/count_slider.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/quiet_fields.h"
#include "core/base/limits.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QToolTip>

namespace ringscope {

using Form = Question::Form;

BeatPage::BeatPage(Session& session, Player& player, Editor* editor, int type, bool explains)
    : session_(session), player_(player), beat_(*player.beat()), type_(type), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(0, 0, 0, 0);
    column_->setSpacing(type * 2 / 3);
    const Form form = beat_.question.form;
    const bool asking = player.isAsking();
    addText("beatTitle", beat_.title, uiFont(type * 7 / 5, QFont::DemiBold));
    addText("beatText", beat_.text, uiFont(type));
    addText("prompt", asking && form == Form::None ? tr("What will happen?") : beat_.prompt,
            uiFont(type, QFont::DemiBold));
    if (form == Form::Checklist && asking) {
        addText("spokenHint", tr("Answer aloud, and then go on to check yourself."), uiFont(type),
                QPalette::PlaceholderText);
    }
    if (form == Form::Checklist && !asking) {
        addText("then", beat_.then, uiFont(type));
        addText("checklistTitle", tr("Tick what you said:"), uiFont(type, QFont::DemiBold));
    }
    if (form == Form::Number && asking) {
        addNumber();
    } else if (form == Form::Goal && asking && editor != nullptr) {
        addGoal(*editor);
    } else if (form != Form::Checklist || !asking) {
        addOptions();
    }
    if (!asking) {
        addFeedback();
    }
    if (!asking && form != Form::Checklist) {
        addText("then", beat_.then, uiFont(type));
    }
    if (!asking && explains && beat_.then.isEmpty() && (beat_.text.isEmpty() || beat_.stop.playsStep())) {
        addText("explanation", beat_.explanation.headline, uiFont(type, QFont::DemiBold));
        addText("explanationDetail", beat_.text.isEmpty() ? beat_.explanation.detail : QString(),
                uiFont(type));
    }
    column_->addStretch();
    connect(&player, &Player::responseChanged, this, &BeatPage::showPicks);
    showPicks();
}

QLabel* BeatPage::addText(const char* name, const QString& text, const QFont& font,
                          QPalette::ColorRole color) {
    QLabel* label = named(plainLabel(keepingWords(text), font, color), name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);

    if (font.weight() == QFont::Normal) {
        label->setTextFormat(Qt::RichText);
        label->setText(QStringLiteral("<div style='line-height:112%'>%1</div>").arg(links_.linked(text)));
        label->setAccessibleName(text);
        connect(label, &QLabel::linkActivated, this,
                [this](const QString& link) { GlossaryLinks::open(window(), link); });
        connect(label, &QLabel::linkHovered, this, [label](const QString& link) {
            QToolTip::showText(QCursor::pos(), link.isEmpty() ? QString() : GlossaryLinks::meaning(link),
                               label);
        });
    }
    column_->addWidget(label);
    label->setHidden(text.isEmpty());
    return label;
}

void BeatPage::addOptions() {
    const bool allShort = std::ranges::all_of(
        beat_.options, [&](const QString& words) { return words.size() <= (type_ <= 16 ? 10 : 7); });
    const int columns = allShort ? 2 : 1;
    auto* grid = new QGridLayout;
    grid->setSpacing(type_ / 4);
    for (int index = 0; index < beat_.options.size(); ++index) {
        const NodeId node = beat_.question.options[index].node;
        const QColor color =
            node == NodeId::None ? QColor() : QColor(session_.theme().adapt(beat_.roster->color(node)));
        auto* button = new OptionButton(beat_.options[index], index, color, session_.theme());
        button->setObjectName(QStringLiteral("option%1").arg(index + 1));
        button->setFont(uiFont(type_ - 1));
        connect(button, &QAbstractButton::clicked, this, [this, index] { player_.pick(index); });
        grid->addWidget(button, index / columns, index % columns);
        options_.push_back(button);
    }
    column_->addLayout(grid);
}

void BeatPage::showPicks() {
    using enum OptionButton::Look;
    const std::vector<std::size_t>& picks = player_.response().picks;
    const Question& question = beat_.question;
    const bool open = player_.isAsking() || question.form == Form::Checklist;
    for (std::size_t index = 0; index < options_.size(); ++index) {
        const auto placeIn = [&](const std::vector<std::size_t>& list) {
            return question.form == Form::InOrder
                       ? QString::number(std::ranges::find(list, index) - list.begin() + 1)
                       : QStringLiteral("✓");
        };
        const bool picked = std::ranges::count(picks, index) > 0;
        if (open) {
            options_[index]->setLook(picked ? Picked : Open, picked ? placeIn(picks) : QString());
        } else if (question.options[index].right) {
            const bool missed = question.form != Form::InOrder && !picked && !picks.empty();
            options_[index]->setLook(Right, missed ? QStringLiteral("←") : placeIn(question.answer.picks));
        } else {
            options_[index]->setLook(picked ? Wrong : Passed, picked ? QStringLiteral("✗") : QString());
        }
    }
}

void BeatPage::addNumber() {
    const Fact::Kind unit = beat_.question.unit;
    const QHash<int, std::pair<QString, double>> units{
        {static_cast<int>(Fact::Kind::Share), {"%", 0.01}},
        {static_cast<int>(Fact::Kind::Ratio), {"×", 1}},
        {static_cast<int>(Fact::Kind::Seconds), {tr("s"), 1}},
        {static_cast<int>(Fact::Kind::Bytes), {tr("MB"), 1e6}}};
    const auto [sign, scale] = units.value(static_cast<int>(unit), {{}, 1});
    auto* field = named(new QLineEdit, "estimate", beat_.prompt);
    field->setFont(uiFont(type_ + 3, QFont::DemiBold));
    field->setTextMargins(8, 3, 8, 3);
    field->setFixedWidth(type_ * 9);
    field->setPlaceholderText(QStringLiteral("?"));
    field->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[0-9]{0,12}([.,][0-9]{0,2})?"), field));
    connect(field, &QLineEdit::textEdited, this, [this, factor = scale](QString text) {
        player_.setNumber(text.replace(u',', u'.').toDouble() * factor);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    row->addWidget(plainLabel(sign, uiFont(type_ + 3)), 1);
    column_->addLayout(row);
    input_ = field;
}

void BeatPage::addGoal(Editor& editor) {
    const std::string& control = beat_.stop.beat.ask.of;
    const Cluster& cluster = session_.cluster();
    if (const Node* node = cluster.find(cluster.roster->find(control.substr(control.find(':') + 1)))) {
        auto* weight = named(new QuietSpinBox, "tryWeight", tr("Weight"));
        weight->setStepType(QAbstractSpinBox::DefaultStepType);
        weight->setRange(0, 100);
        weight->setSingleStep(0.25);
        weight->setValue(node->weight);
        weight->setFont(uiFont(type_));
        connect(weight, &QDoubleSpinBox::valueChanged, this,
                [&editor, id = node->id](double value) { editor.setWeight(id, value); });
        auto* row = new QHBoxLayout;
        row->addWidget(plainLabel(tr("Weight of %1").arg(brief(cluster.name(node->id), 20)), uiFont(type_)),
                       1);
        row->addWidget(weight);
        column_->addLayout(row);
        input_ = weight;
    } else {
        auto* slider = named(new CountSlider(tr("Virtual nodes per node"), 3, limits::points), "tryVnodes");
        slider->setValue(cluster.placement.vnodes);
        slider->reportDragsTo(editor);
        connect(slider, &CountSlider::edited, this, [&editor, slider](std::size_t count) {
            editor.changePlacement({.vnodes = count});
            slider->setValue(count);
        });
        column_->addWidget(slider);
        input_ = slider->findChild<QSlider*>();
    }
    QLabel* status = addText("goalStatus", tr("Drag it, or use the arrow keys."),
                             uiFont(type_ - 1, QFont::Medium), QPalette::PlaceholderText);
    connect(&player_, &Player::responseChanged, status, [this, status] {
        status->setText(player_.hasResponse() ? tr("✓ That does it.") : tr("Not there yet."));
        status->setForegroundRole(player_.hasResponse() ? QPalette::Link : QPalette::PlaceholderText);
    });
}

void BeatPage::addFeedback() {
    const Form form = beat_.question.form;
    if (form == Form::Goal || (!player_.isMarked() && form != Form::Number)) {
        return;
    }
    const Explanation feedback =
        player_.isMarked() ? beat_.feedback(player_.response())
                           : Explanation{.headline = tr("It is %1.").arg(beat_.answer()), .detail = {}};
    const bool wrong = player_.isMarked() && !beat_.question.mark(player_.response()).right;
    addText("judgement", feedback.headline, uiFont(type_, QFont::DemiBold),
            wrong ? QPalette::LinkVisited : QPalette::Link);
    addText("why", feedback.detail, uiFont(type_));
}

} // namespace ringscope
