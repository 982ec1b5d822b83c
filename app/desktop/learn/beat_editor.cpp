#include "app/desktop/learn/beat_editor.h"

#include "app/common/text.h"
#include "app/common/traffic_text.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/quiet_fields.h"
#include "core/traffic/remedies.h"

#include <QApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace ringscope {
namespace {

// One line for each option. A star marks a right one.
QString optionLines(const Beat& beat) {
    QStringList lines;
    for (const Choice& choice : beat.ask.options) {
        lines << (choice.right ? "* " : "") + localised(choice.text);
    }
    return lines.join(u'\n');
}

void setOptionLines(Beat& beat, const QString& text) {
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    std::vector<Choice> old = std::exchange(beat.ask.options, {});
    for (const QString& line : lines) {
        const QString words = line.mid(line.startsWith(u'*') ? 1 : 0).trimmed();
        // An option keeps its other fields and languages: by its words, or by its place while none comes or
        // goes.
        const auto same =
            std::ranges::find_if(old, [&](const Choice& each) { return localised(each.text) == words; });
        Choice choice = same != old.end() ? *same : Choice{};
        if (same == old.end() && std::ssize(old) == lines.size()) {
            choice = old[beat.ask.options.size()];
        }
        setLocalised(choice.text, words);
        choice.right = line.startsWith(u'*');
        beat.ask.options.push_back(std::move(choice));
    }
}

// So that a question works as soon as its kind is chosen.
void startAsking(Ask& ask, Ask::Kind kind, const Scenario& scenario) {
    using enum Ask::Kind;
    ask.kind = kind;
    ask.of.clear();
    if ((kind == Owner || kind == Replicas) && scenario.keys.set->size() > 0) {
        ask.of = scenario.keys.set->text(0);
    } else if (kind == Estimate) {
        ask.of = "moved_share";
    } else if (kind == Try) {
        ask.of = "vnodes";
        ask.goal = "peak < 1.25";
    } else if (kind == Ask::Kind::Remedy) {
        ask.of = "errors";
        ask.remedies.clear();
        for (const auto& [name, remedy] : remedies()) {
            if (applies(remedy, scenario) &&
                (scenario.traffic.remedies.contains(remedy) || scenario.traffic.remedies.empty())) {
                ask.remedies.push_back(remedy);
            }
        }
    }
}

} // namespace

BeatEditor::BeatEditor(Session& session, Player& player, Editor& editor)
    : session_(session), player_(player), editor_(editor), form_(new QFormLayout) {
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    content->setLayout(form_);
    form_->setContentsMargins(0, 0, 4, 0);
    form_->setVerticalSpacing(5);
    const auto textOf = [](Text Beat::* member) {
        return Binding{
            .read = [member](const Beat& beat) { return localised(beat.*member); },
            .write = [member](Beat& beat, const QString& words) { setLocalised(beat.*member, words); }};
    };
    addTitle();
    addBeatChooser();
    addLine("editTitle", tr("Title"), tr("The step's name, if empty"), textOf(&Beat::title));
    addLines("editText", tr("Notes"), tr("A few sentences, shown first"), textOf(&Beat::text));
    addQuestion();
    addLines("editThen", tr("Afterwards"), tr("Shown with the result"), textOf(&Beat::then));
    addFigureMenu();
    addStatus();
    addPointing();
    setWidget(content);
}

// A field gives up the focus only when QWidget destroys it, which is too late for this to hear of it.
BeatEditor::~BeatEditor() {
    qApp->disconnect(this);
}

void BeatEditor::keepShowing(const std::function<void()>& show) {
    connect(&player_, &Player::changed, this, show);
    show();
}

void BeatEditor::change(const char* field, const std::function<void(Beat&)>& change) {
    if (changing_) {
        return;
    }
    editor_.changeLesson(QStringLiteral("%1 %2").arg(field).arg(player_.stop()), [&](Scenario& scenario) {
        std::vector<Beat>& beats = beatsAt(scenario, stop().step);
        beats.resize(std::max<std::size_t>(1, beats.size()));
        change(beats[stop().index]);
    });
}

BeatEditor::Shown BeatEditor::whenAsking(std::initializer_list<Ask::Kind> kinds) const {
    return [this, kinds = std::set(kinds)] { return kinds.contains(stop().beat.ask.kind); };
}

void BeatEditor::addRow(const QString& title, QWidget* field, const Shown& shown) {
    field->setAccessibleName(title);
    form_->addRow(plainLabel(title, uiFont(12), QPalette::PlaceholderText), field);
    if (shown) {
        keepShowing([this, field, shown] { form_->setRowVisible(field, shown()); });
    }
}

void BeatEditor::addLine(const char* name, const QString& title, const QString& hint, const Binding& binding,
                         const Shown& shown) {
    auto* line = named(new QLineEdit, name);
    line->setPlaceholderText(hint);
    line->setTextMargins(4, 0, 4, 0);
    connect(line, &QLineEdit::textEdited, this, [this, name, binding](const QString& words) {
        change(name, [&](Beat& beat) { binding.write(beat, words); });
    });
    addRow(title, line, shown);
    keepShowing([this, line, binding] {
        if (const QString words = binding.read(stop().beat); words != line->text()) {
            line->setText(words);
        }
    });
}

void BeatEditor::addLines(const char* name, const QString& title, const QString& hint, const Binding& binding,
                          const Shown& shown) {
    auto* box = named(new QPlainTextEdit, name);
    box->setPlaceholderText(hint);
    box->setTabChangesFocus(true);
    box->setFixedHeight(88);
    lastText_ = lastText_ != nullptr ? lastText_ : box;
    connect(qApp, &QApplication::focusChanged, this,
            [this, box] { lastText_ = box->hasFocus() ? box : lastText_; });
    connect(box, &QPlainTextEdit::textChanged, this, [this, name, box, binding] {
        change(name, [&](Beat& beat) { binding.write(beat, box->toPlainText()); });
    });
    addRow(title, box, shown);
    keepShowing([this, box, binding] {
        // What is being typed may be spelled otherwise than it is stored.
        Beat typed = stop().beat;
        binding.write(typed, box->toPlainText());
        if (binding.read(typed) != binding.read(stop().beat)) {
            const QScopedValueRollback quiet(changing_, true);
            box->setPlainText(binding.read(stop().beat));
        }
    });
}

void BeatEditor::addChoice(const char* name, const QString& title, const QStringList& choices,
                           const std::function<int(const Beat&)>& read,
                           const std::function<void(Beat&, int)>& write) {
    auto* box = named(new QuietComboBox, name);
    box->addItems(choices);
    box->setMaxVisibleItems(static_cast<int>(choices.size()));
    connect(box, &QComboBox::activated, this,
            [this, name, write](int index) { change(name, [&](Beat& beat) { write(beat, index); }); });
    addRow(title, box, {});
    keepShowing([this, box, read] { box->setCurrentIndex(read(stop().beat)); });
}

void BeatEditor::addTitle() {
    auto* title = named(new QLineEdit, "editLessonTitle");
    title->setTextMargins(4, 0, 4, 0);
    connect(title, &QLineEdit::textEdited, this, [this](const QString& words) {
        editor_.changeLesson("title", [&](Scenario& scenario) { setLocalised(scenario.title, words); });
    });
    addRow(tr("Lesson"), title, {});
    keepShowing([this, title] {
        if (const QString words = localised(session_.scenario().title); words != title->text()) {
            title->setText(words);
        }
    });
    setFocusProxy(title);
}

void BeatEditor::addBeatChooser() {
    auto* beats = named(new QuietComboBox, "editStop", tr("Beat"));
    connect(beats, &QComboBox::activated, this, [this](int index) { player_.goTo(index, true); });
    QToolButton* add = named(flatButton(QStringLiteral("+"), tr("Add a beat to this step")), "addBeat",
                             tr("Add a beat to this step"));
    connect(add, &QToolButton::clicked, this, [this] {
        editor_.changeLesson({}, [&](Scenario& scenario) {
            std::vector<Beat>& list = beatsAt(scenario, stop().step);
            list.resize(std::max<std::size_t>(1, list.size()));
            list.insert(list.begin() + static_cast<std::ptrdiff_t>(stop().index) + 1,
                        {.view = stop().beat.view});
        });
        player_.goTo(player_.stop() + 1, true);
    });
    QToolButton* erase =
        named(flatButton(QStringLiteral("−"), tr("Delete this beat")), "deleteBeat", tr("Delete this beat"));
    connect(erase, &QToolButton::clicked, this, [this] {
        editor_.changeLesson({}, [&](Scenario& scenario) {
            // A second click can come before the button is disabled.
            if (std::vector<Beat>& list = beatsAt(scenario, stop().step); stop().index < list.size()) {
                list.erase(list.begin() + static_cast<std::ptrdiff_t>(stop().index));
            }
        });
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(beats, 1);
    layout->addWidget(add);
    layout->addWidget(erase);
    addRow(tr("Beat"), row, {});
    keepShowing([this, beats, erase] {
        beats->clear();
        for (const Stop& each : player_.stops()) {
            const QString title = each.beat.title.empty() ? StepText::label(player_.lesson(), each.step)
                                                          : localised(each.beat.title);
            beats->addItem(tr("Step %1: %2").arg(QString::number(each.step), title.left(60)));
        }
        beats->setCurrentIndex(static_cast<int>(player_.stop()));
        erase->setEnabled(!beatsAt(player_.lesson(), stop().step).empty());
    });
}

void BeatEditor::addQuestion() {
    using enum Ask::Kind;
    addChoice(
        "editKind", tr("Question"),
        {tr("None"), tr("Who owns a key?"), tr("Name a key's replicas"), tr("Who gains keys?"),
         tr("Who loses keys?"), tr("Mark the range that moves"), tr("Estimate a figure"),
         tr("Multiple choice"), tr("Pick the remedy"), tr("Reach a goal by hand"), tr("Answer aloud")},
        [](const Beat& beat) { return static_cast<int>(beat.ask.kind); },
        [this](Beat& beat, int index) {
            startAsking(beat.ask, static_cast<Ask::Kind>(index), session_.scenario());
        });
    const auto plain = [](std::string Ask::* member) {
        return Binding{
            .read = [member](const Beat& beat) { return fromUtf8(beat.ask.*member); },
            .write = [member](Beat& beat, const QString& words) { beat.ask.*member = words.toStdString(); }};
    };
    addLine("editAskedKey", tr("Key"), {}, plain(&Ask::of), whenAsking({Owner, Replicas}));
    addLine("editFact", tr("Figure"), QStringLiteral("moved_share"), plain(&Ask::of),
            whenAsking({Estimate, Ask::Kind::Remedy}));
    addLine("editControl", tr("Control"), QStringLiteral("vnodes, weight:A"), plain(&Ask::of),
            whenAsking({Try}));
    addLine("editGoal", tr("Goal"), QStringLiteral("peak < 1.25"), plain(&Ask::goal), whenAsking({Try}));
    addLine("editPrompt", tr("Wording"), tr("The usual one, if empty"),
            {.read = [](const Beat& beat) { return localised(beat.ask.prompt); },
             .write = [](Beat& beat, const QString& words) { setLocalised(beat.ask.prompt, words); }},
            [this] { return stop().beat.ask.kind != None; });
    addLines("editOptions", tr("Options"), tr("One on each line. Start a right one with *"),
             {.read = optionLines, .write = setOptionLines}, whenAsking({Ask::Kind::Choice, Spoken}));
}

void BeatEditor::addFigureMenu() {
    QToolButton* button = named(
        flatButton(tr("Insert a computed figure…"), tr("It is worked out afresh whenever the lesson plays")),
        "insertFigure");
    auto* menu = new QMenu(button);

    for (const std::string& name : Facts::names()) {
        menu->addAction(fromUtf8(name), this, [this, name] {
            const Cluster& cluster = session_.cluster();
            const KeySet& keys = *session_.scenario().keys.set;
            QString figure = fromUtf8(name);
            figure.replace(QStringLiteral(":node"),
                           u':' + (cluster.nodes.empty() ? QString()
                                                         : fromUtf8(cluster.name(cluster.nodes.front().id))));
            figure.replace(QStringLiteral(":key"),
                           u':' + (keys.size() == 0 ? QString() : fromUtf8(keys.text(0))));
            lastText_->insertPlainText(u'{' + figure + u'}');
            lastText_->setFocus();
        });
    }
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    addRow({}, button, {});
}

void BeatEditor::addStatus() {
    QLabel* status = named(plainLabel({}, uiFont(12), QPalette::Link), "editStatus");
    status->setWordWrap(true);
    form_->addRow(status);
    keepShowing([this, status] {
        const WordedBeat* beat = player_.beat();
        QStringList lines;
        if (beat != nullptr && beat->stop.beat.ask.kind != Ask::Kind::None) {
            lines << (beat->question.form == Question::Form::None
                          ? tr("This question has no answer here, and will be left out.")
                          : tr("The answer: %1")
                                .arg(beat->question.form == Question::Form::Goal
                                         ? fromUtf8(beat->stop.beat.ask.goal)
                                         : beat->answer()));
        }
        if (beat != nullptr && !beat->unknown.isEmpty()) {
            lines << tr("Not a figure, so shown as it is: %1").arg(beat->unknown.join(u' '));
        }
        status->setText(lines.join(u'\n'));
        form_->setRowVisible(status, !lines.isEmpty());
    });
}

void BeatEditor::addRemedies(const char* name, const QString& title, std::set<Remedy> Beat::* member) {
    auto* button = named(new QPushButton, name);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    for (const auto& [word, remedy] : remedies()) {
        QAction* action =
            menu->addAction(TrafficText::remedy(remedy).title, this, [this, name, member, which = remedy] {
                change(name, [&](Beat& beat) {
                    if ((beat.*member).erase(which) == 0) {
                        (beat.*member).insert(which);
                    }
                });
            });
        action->setCheckable(true);
        keepShowing([this, action, member, which = remedy] {
            action->setChecked((stop().beat.*member).contains(which));
        });
    }
    addRow(title, button, [this] { return stop().beat.view == Beat::View::Traffic; });
    keepShowing([this, button, member] { button->setText(tr("%1 on").arg((stop().beat.*member).size())); });
}

void BeatEditor::addPointing() {
    addChoice(
        "editView", tr("View"), {tr("Ring"), tr("Compare"), tr("Traffic")},
        [](const Beat& beat) { return static_cast<int>(beat.view); },
        [](Beat& beat, int index) { beat.view = static_cast<Beat::View>(index); });
    addRemedies("editRemedies", tr("Remedies"), &Beat::remedies);
    addRemedies("editAgainst", tr("Against"), &Beat::against);
    addChoice(
        "editPart", tr("Outline"),
        {tr("Nothing"), tr("Ring: keys moved"), tr("Ring: the busiest node"), tr("Ring: load per node"),
         tr("Ring: flows"), tr("Compare: the table"), tr("Traffic: hit ratio"), tr("Traffic: backend"),
         tr("Traffic: nodes"), tr("Traffic: errors"), tr("Traffic: hottest keys")},
        [](const Beat& beat) { return static_cast<int>(beat.part); },
        [](Beat& beat, int index) { beat.part = static_cast<Beat::Part>(index); });
    const auto plain = [](std::string Beat::* member) {
        return Binding{
            .read = [member](const Beat& beat) { return fromUtf8(beat.*member); },
            .write = [member](Beat& beat, const QString& words) { beat.*member = words.toStdString(); }};
    };
    addLine("editNode", tr("Point at node"), {}, plain(&Beat::node));
    addLine("editKey", tr("Point at key"), {}, plain(&Beat::key));
}

} // namespace ringscope
