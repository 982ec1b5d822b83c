#include "app/desktop/learn/learn_home.h"

#include "app/common/question_text.h"
#include "app/common/worded_beat.h"
#include "app/desktop/learn/glossary_links.h"
#include "app/desktop/widgets/parts.h"

#include <QBoxLayout>
#include <QListWidget>

namespace ringscope {
namespace {

void addRow(QListWidget& list, const QString& text) {
    auto* item = new QListWidgetItem(text, &list);
    item->setSizeHint({0, 33});
    item->setToolTip(plainToolTip(text));
}

QPushButton* button(const char* name, const QString& text, QObject* context,
                    const std::function<void()>& run) {
    auto* made = named(new QPushButton(text), name);
    made->setAutoDefault(true);
    QObject::connect(made, &QPushButton::clicked, context, run);
    return made;
}

} // namespace

LearnHome::LearnHome(Course& course, Commands& commands)
    : course_(course), weak_(named(plainLabel({}, uiFont(12), QPalette::PlaceholderText), "weakTopics")) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(28, 22, 28, 18);
    grid->setHorizontalSpacing(22);
    const Curriculum& curriculum = Curriculum::bundled();
    lessons_ = addList(0, "lessons", tr("Lessons"), tr("A few minutes each. Predict first, then watch."),
                       [&course](int row) { course.openLesson(row); });
    QListWidget* drills =
        addList(1, "drills", tr("Drills"), tr("Endless, and marked by the engine."), [&course](int row) {
            course.startDrills(row == 0 ? std::nullopt : std::optional(static_cast<DrillKind>(row - 1)));
        });
    addRow(*drills, tr("Mixed, weak topics first"));
    for (std::size_t kind = 0; kind < drillKindCount; ++kind) {
        addRow(*drills, QuestionText::drillTitle(static_cast<DrillKind>(kind)));
    }
    std::vector<std::size_t> items;
    for (std::size_t item = 0; item < curriculum.items.size(); ++item) {
        if (curriculum.items[item].spoken) {
            items.push_back(item);
        }
    }
    QListWidget* spoken = addList(2, "spoken", tr("Interview questions"),
                                  tr("Answer aloud, then check against a model answer."),
                                  [&course, items](int row) { course.openSpoken(items[row]); });
    for (const std::size_t item : items) {
        addRow(*spoken,
               localised(stopsOf(*curriculum.items[item].scenario)[curriculum.items[item].stop].beat.title));
    }
    weak_->setWordWrap(true);
    weak_->setMinimumHeight(34);
    grid->addWidget(weak_, 3, 0, 1, 3);
    grid->addLayout(footer(commands), 4, 0, 1, 3);
    setFocusProxy(lessons_);
    connect(&commands, &Commands::aboutToPresent, this, [this, &course] {
        if (lessons_->hasFocus() && lessons_->currentRow() >= 0) {
            course.openLesson(static_cast<std::size_t>(lessons_->currentRow()));
        }
    });
}

QListWidget* LearnHome::addList(int column, const char* name, const QString& title, const QString& about,
                                const std::function<void(int)>& open) {
    auto* list = named(new QListWidget, name, title);
    list->setFrameShape(QFrame::NoFrame);
    list->setFont(uiFont(14));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSelectionMode(QListWidget::SingleSelection);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    connect(list, &QListWidget::clicked, this, [open](const QModelIndex& index) { open(index.row()); });
    auto* choose = new QAction(list);
    choose->setShortcuts({Qt::Key_Return, Qt::Key_Enter, Qt::Key_Space});
    choose->setShortcutContext(Qt::WidgetShortcut);
    connect(choose, &QAction::triggered, this, [list, open] { open(std::max(0, list->currentRow())); });
    list->addAction(choose);
    auto* grid = static_cast<QGridLayout*>(layout());
    grid->addWidget(plainLabel(title, uiFont(20, QFont::DemiBold)), 0, column);
    grid->addWidget(plainLabel(about, uiFont(12), QPalette::PlaceholderText), 1, column);
    grid->addWidget(cardAround(list), 2, column);
    grid->setColumnStretch(column, 1);
    return list;
}

QLayout* LearnHome::footer(Commands& commands) {
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(button("mock", tr("Mock interview (%1 minutes)").arg(Course::mockLength.count()), this,
                          [this] { course_.startMock(); }));
    row->addWidget(button("openGlossary", tr("Glossary"), this, [this] { GlossaryLinks::open(window()); }));
    row->addStretch();
    row->addWidget(plainLabel(tr("The open scenario:"), uiFont(13), QPalette::PlaceholderText));
    row->addWidget(button("playScenario", tr("Play it"), this, [this] { emit playWanted(); }));
    row->addWidget(button("writeLesson", tr("Write a lesson on it"), this, [this] { emit writeWanted(); }));
    row->addWidget(buttonFor(commands.present, "presentScenario"));
    return row;
}

void LearnHome::showEvent(QShowEvent* /*event*/) {
    const LearnerProgress& progress = course_.progress();
    QStringList weak;
    std::optional<int> firstOpen;
    lessons_->clear();
    for (const Curriculum::Lesson& lesson : Curriculum::bundled().lessons) {
        const bool done = progress.lessonsDone.contains(lesson.topic);
        firstOpen = done || firstOpen ? firstOpen : lessons_->count();
        const QString title = localised(lesson.scenario.title);
        addRow(*lessons_, QStringLiteral("%1.  %2%3")
                              .arg(QString::number(lessons_->count() + 1), title, done ? "   ✓" : ""));
        if (const auto topic = progress.topics.find(lesson.topic);
            topic != progress.topics.end() && topic->second.isWeak()) {
            weak << title;
        }
    }
    lessons_->setCurrentRow(firstOpen.value_or(0));
    weak_->setText(weak.isEmpty() ? QString() : tr("Worth another look: %1").arg(weak.join(u" · ")));
}

MockSummary::MockSummary(Course& course) {
    const std::vector<Course::Result>& results = course.results();
    auto* answers = new QVBoxLayout;
    auto* lessons = new QVBoxLayout;
    answers->addWidget(sectionTitle(tr("Your answers")));
    lessons->addWidget(sectionTitle(tr("Weak topics")));
    std::set<std::string> weak;
    const Curriculum& curriculum = Curriculum::bundled();
    for (const Course::Result& result : results) {
        answers->addWidget(plainLabel((result.right ? "✓  " : "✗  ") + result.question, uiFont(14),
                                      result.right ? QPalette::PlaceholderText : QPalette::Text));
        if (const Curriculum::Lesson* lesson = curriculum.lessonOn(result.topic);
            !result.right && weak.insert(result.topic).second) {
            lessons->addWidget(
                button("weakLesson", tr("Lesson: %1").arg(localised(lesson->scenario.title)), this,
                       [&course, index = lesson - curriculum.lessons.data()] { course.openLesson(index); }));
        }
    }
    lessons->addWidget(
        plainLabel(weak.empty() ? tr("None this time.") : tr("Mixed drills will bring these back sooner."),
                   uiFont(13), QPalette::PlaceholderText));
    answers->addStretch();
    lessons->addStretch();
    QString score =
        tr("%1 of %2 right").arg(std::ranges::count_if(results, &Course::Result::right)).arg(results.size());
    if (results.size() < Course::mockQuestions) {
        score = tr("%1; %2 not reached").arg(score).arg(Course::mockQuestions - results.size());
    }
    auto* buttons = new QHBoxLayout;
    QPushButton* drills =
        button("drillWeak", tr("Go on with drills"), this, [&course] { course.startDrills(std::nullopt); });
    buttons->addWidget(drills);
    buttons->addWidget(button("closeSummary", tr("Back to Learn"), this, [this] { emit closed(); }));
    buttons->addStretch();
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(120, 48, 120, 48);
    grid->setHorizontalSpacing(60);
    grid->setVerticalSpacing(12);
    grid->addWidget(named(plainLabel(score, uiFont(28, QFont::DemiBold)), "mockScore"), 0, 0, 1, 2);
    grid->addLayout(answers, 1, 0);
    grid->addLayout(lessons, 1, 1);
    grid->addLayout(buttons, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    // Not on a button: the Enter that ended the interview may come twice.
    setFocusPolicy(Qt::StrongFocus);
}

} // namespace ringscope
