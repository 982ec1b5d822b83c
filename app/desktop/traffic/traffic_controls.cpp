#include "app/desktop/traffic/traffic_controls.h"

#include "app/common/text.h"
#include "app/desktop/examples.h"
#include "app/desktop/widgets/count_slider.h"
#include "app/desktop/widgets/parts.h"
#include "app/desktop/widgets/quiet_fields.h"
#include "core/base/limits.h"
#include "core/traffic/remedies.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace ringscope {

TrafficControls::TrafficControls(Session& session, Editor& editor, Commands& commands)
    : session_(session), editor_(editor), column_(new QVBoxLayout) {
    setFixedWidth(272);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* content = new QWidget;
    content->setLayout(column_);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    column_->setContentsMargins(16, 4, 12, 12);
    column_->setSpacing(5);
    addProblems(commands);
    addRemedies();
    addWorkload();
    addSection(tr("Nodes"));
    addFlag("store", tr("A store, not a cache"), &Traffic::store, [] { return true; });
    addFlag("warm", tr("Start with warm caches"), &Traffic::warm,
            [this] { return !traffic().store && traffic().workload != Workload::Trace; });
    addNumbers({&Traffic::cacheKeys, &Traffic::nodeCapacity});
    addNodeCapacity();
    addNumbers({&Traffic::crashAfter, &Traffic::noticeAfter, &Traffic::backendLatencyMs,
                &Traffic::backendCapacity, &Traffic::backendTimeoutMs, &Traffic::valueBytes,
                &Traffic::linkMbPerSecond});
    addSection(tr("Time"));
    addStepTime();
    addNumbers({&Traffic::stepEvery, &Traffic::seconds, &Traffic::seed});
    column_->addStretch();
    setWidget(content);
}

void TrafficControls::keepShowing(const std::function<void()>& show) {
    connect(&session_, &Session::clusterChanged, this, show);
    connect(&editor_, &Editor::abandoned, this, show);
    show();
}

void TrafficControls::addSection(const QString& title) {
    column_->addSpacing(8);
    column_->addWidget(sectionTitle(title));
}

void TrafficControls::addProblems(Commands& commands) {
    addSection(tr("Problem"));
    auto* problems = named(new QuietComboBox, "problems", tr("Open a bundled problem"));
    problems->setPlaceholderText(tr("Open an example…"));
    std::vector<Example> examples = Examples::all();
    std::erase_if(examples, [](const Example& example) { return example.workspace != u"traffic"; });
    for (const Example& example : examples) {
        problems->addItem(example.title);
    }
    const auto show = [this, problems] {
        problems->setCurrentIndex(problems->findText(session_.document().title()));
    };
    connect(problems, &QComboBox::activated, this, [&commands, examples, show](int index) {
        emit commands.exampleWanted(examples[index]);
        show();
    });
    keepShowing(show);
    column_->addWidget(problems);
}

void TrafficControls::addRemedies() {
    addSection(tr("Remedies"));
    QToolButton* more = named(flatButton({}, {}), "moreRemedies");
    more->setCheckable(true);
    more->setParent(column_->parentWidget());
    // A scenario that puts none forward when it is opened shows them all, whatever is then switched on.
    const auto offersSome = std::make_shared<std::optional<bool>>();
    connect(&session_.document(), &Document::replaced, this, [more, offersSome] {
        more->setChecked(false);
        *offersSome = std::nullopt;
    });
    keepShowing([this, more, offersSome] {
        *offersSome = offersSome->value_or(!traffic().remedies.empty());
        more->setVisible(*offersSome == true);
        more->setText(more->isChecked() ? tr("Fewer remedies") : tr("More remedies…"));
    });
    for (const Named<Remedy>& remedy : remedies()) {
        addRemedy(remedy.value, [more, offersSome] { return more->isChecked() || *offersSome == false; });
    }
    connect(more, &QToolButton::toggled, &editor_, &Editor::abandoned);
    column_->addWidget(more, 0, Qt::AlignRight);
}

void TrafficControls::addRemedy(Remedy remedy, const std::function<bool()>& showsAll) {
    const TrafficText::Described text = TrafficText::remedy(remedy);
    auto* box = named(new QCheckBox(text.title), std::string(nameOf(remedy)).c_str());
    box->setToolTip(QStringLiteral("<p>%1</p>").arg(text.about.toHtmlEscaped()));
    box->setAccessibleDescription(text.about);
    connect(box, &QCheckBox::clicked, this, [this, remedy, title = text.title](bool on) {
        emit switchingRemedy();
        editor_.changeTraffic(title, [&](Traffic& traffic) { traffic.remedies[remedy] = on; });
    });
    column_->addWidget(box);
    keepShowing([this, box, remedy, showsAll] {
        const bool works = applies(remedy, session_.scenario());
        box->setVisible(traffic().remedies.contains(remedy) || (works && showsAll()));
        box->setEnabled(works || traffic().uses(remedy));
        box->setChecked(traffic().uses(remedy));
    });
    for (const TrafficNumber& number : trafficNumbers()) {
        if (number.remedy == remedy) {
            addNumber(number, [this, remedy] { return traffic().uses(remedy); });
        }
    }
}

void TrafficControls::addWorkload() {
    addSection(tr("Workload"));
    auto* box = named(new QuietComboBox, "workload", tr("Workload"));
    for (const Named<Workload>& workload : workloads()) {
        box->addItem(TrafficText::workload(workload.value));
    }
    connect(box, &QComboBox::activated, this, [this](int index) {
        editor_.changeTraffic(tr("Workload"),
                              [&](Traffic& traffic) { traffic.workload = workloads()[index].value; });
    });
    keepShowing([this, box] { box->setCurrentIndex(static_cast<int>(traffic().workload)); });
    column_->addWidget(box);
    addNumbers({&Traffic::rate, &Traffic::zipf, &Traffic::hotAt, &Traffic::hotShare, &Traffic::newKeys,
                &Traffic::recentKeys, &Traffic::writeShare});
    auto* count = named(new CountSlider(tr("Distinct keys"), 7, limits::keys), "keyCount");
    count->reportDragsTo(editor_);
    connect(count, &CountSlider::edited, this, [this](std::size_t keys) { editor_.setKeyCount(keys); });
    column_->addWidget(count);
    keepShowing([this, count] {
        const KeySource& keys = session_.scenario().keys;
        count->setVisible(keys.kind == KeySource::Kind::Pattern);
        count->setValue(keys.set->size());
    });
}

void TrafficControls::addNodeCapacity() {
    const auto selected = [this] {
        return session_.view().selected.empty() ? NodeId::None : session_.view().selected.back();
    };
    const auto value = [this, selected] {
        const auto own = traffic().capacities.find(selected());
        return own == traffic().capacities.end() ? unlimited : own->second;
    };
    const auto edit = [this, selected](double capacity) {
        editor_.changeTraffic(tr("Node capacity"), [&](Traffic& traffic) {
            traffic.capacities[selected()] = capacity;
            std::erase_if(traffic.capacities, [](const auto& entry) { return entry.second == unlimited; });
        });
    };
    QDoubleSpinBox* box = addRow(trafficNumber(&Traffic::nodeCapacity),
                                 {.title = tr("Its own capacity"),
                                  .unit = tr("/s"),
                                  .about = tr("Select a node on the ring to give it a capacity of its own."),
                                  .whenUnlimited = tr("as above")},
                                 {.value = value, .edit = edit, .shown = [] { return true; }});
    box->setObjectName("ownCapacity");
    const auto show = [box, selected, value] {
        const QSignalBlocker quiet(box);
        box->parentWidget()->setEnabled(selected() != NodeId::None);
        box->setValue(value() == unlimited ? 0 : value());
    };
    connect(&session_, &Session::viewChanged, box, [show, selected, last = selected()]() mutable {
        if (std::exchange(last, selected()) != selected()) {
            show();
        }
    });
    show();
}

void TrafficControls::addStepTime() {
    const Playback& playback = session_.playback();
    addRow(trafficNumber(&Traffic::hotAt), {.title = tr("Time of this step"), .unit = tr(" s")},
           {.value = [this, &playback] { return session_.clock().schedule().times[playback.step()]; },
            .edit = [this, &playback](double time) { editor_.setStepTime(playback.step(), time); },
            .shown = [&playback] { return playback.step() > 0; }})
        ->setObjectName("stepTime");
}

void TrafficControls::addFlag(const char* name, const QString& text, bool Traffic::* flag,
                              const std::function<bool()>& shown) {
    auto* box = named(new QCheckBox(text), name);
    connect(box, &QCheckBox::clicked, this, [this, text, flag](bool on) {
        editor_.changeTraffic(text, [&](Traffic& traffic) { traffic.*flag = on; });
    });
    column_->addWidget(box);
    keepShowing([this, box, flag, shown] {
        box->setVisible(shown());
        box->setChecked(traffic().*flag);
    });
}

void TrafficControls::addNumbers(std::initializer_list<double Traffic::*> members) {
    for (const auto member : members) {
        const TrafficNumber& number = trafficNumber(member);
        addNumber(number, [this, &number] { return matters(number, session_.scenario()); });
    }
}

void TrafficControls::addNumber(const TrafficNumber& number, const std::function<bool()>& shown) {
    const TrafficText::Setting text = TrafficText::setting(number);
    const auto edit = [this, &number, title = text.title](double value) {
        editor_.changeTraffic(title, [&](Traffic& traffic) { traffic.*number.member = value; });
    };
    addRow(number, text,
           {.value = [this, &number] { return traffic().*number.member; }, .edit = edit, .shown = shown})
        ->setObjectName((number.remedy ? fromUtf8(nameOf(*number.remedy)) + u'.' : QString()) +
                        fromUtf8(number.name));
}

QDoubleSpinBox* TrafficControls::addRow(const TrafficNumber& number, const TrafficText::Setting& text,
                                        Binding binding) {
    const double scale = text.unit == u'%' ? 100 : 1;
    auto* box = new QuietSpinBox;
    box->setAccessibleName(text.title);
    box->setDecimals(number.kind == TrafficNumber::Kind::Whole ? 0 : 3);
    // The lowest value stands for no limit.
    box->setRange(number.mayBeUnlimited() ? 0 : number.least * scale, number.most * scale);
    box->setSpecialValueText(text.whenUnlimited);
    box->setSuffix(text.unit);
    box->setFixedWidth(104);
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [&number, scale, edit = std::move(binding.edit)](double value) {
                edit(value == 0 && number.mayBeUnlimited() ? unlimited : value / scale);
            });
    auto* row = new QWidget;
    row->setToolTip(text.about);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(number.remedy ? 24 : 0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(plainLabel(text.title, uiFont(number.remedy ? 12 : 13),
                                 number.remedy ? QPalette::PlaceholderText : QPalette::Text),
                      1);
    layout->addWidget(box);
    column_->addWidget(row);
    keepShowing([row, box, scale, value = std::move(binding.value), shown = std::move(binding.shown)] {
        const QSignalBlocker quiet(box);
        row->setVisible(shown());
        // Setting the same value again would wipe out what is being typed while the run plays.
        if (const double wanted = value() == unlimited ? 0 : value() * scale; wanted != box->value()) {
            box->setValue(wanted);
        }
    });
    return box;
}

} // namespace ringscope
