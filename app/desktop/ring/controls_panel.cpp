#include "app/desktop/ring/controls_panel.h"

#include "app/common/scheme_text.h"
#include "app/common/term_text.h"
#include "app/common/text.h"
#include "app/desktop/ring/node_table.h"
#include "app/desktop/widgets/count_slider.h"
#include "app/desktop/widgets/parts.h"
#include "core/base/limits.h"
#include "core/hash/system_hashes.h"
#include "core/scenario/hand_placed.h"
#include "core/systems/system.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

namespace ringscope {
namespace {

constexpr int sideInset = 8; // the node rows' highlight reaches this much further than the rest

QComboBox* comboBox(const char* name, const QString& accessibleName) {
    auto* box = named(new QComboBox, name, accessibleName);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QLineEdit* lineEdit(const char* name, const QString& toolTip,
                    const std::function<void(const std::string&)>& commit) {
    auto* line = named(new QLineEdit, name, toolTip);
    line->setToolTip(toolTip);
    line->setTextMargins(5, 0, 5, 0);
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, commit] {
        if (line->isModified()) {
            line->setModified(false);
            commit(line->text().toStdString());
        }
    });
    return line;
}

std::string chosenName(const QComboBox& box) {
    return box.currentData().toString().toStdString();
}

void offerHashes(QComboBox& box, const PlacementSettings& placement) {
    const std::vector<const HashFunction*> hashes = hashesFor(*placement.scheme);
    if (box.count() != std::ssize(hashes) || box.itemData(0) != fromUtf8(hashes.front()->name)) {
        box.clear();
        for (const HashFunction* hash : hashes) {
            box.addItem(TermText::hash(*hash), fromUtf8(hash->name));
        }
    }
    box.setCurrentIndex(box.findData(fromUtf8(placement.hash->name)));
}

void showText(QLineEdit& line, std::string_view text) {
    if (!line.isModified() && line.text() != fromUtf8(text)) {
        line.setText(fromUtf8(text));
    }
}

} // namespace

ControlsPanel::ControlsPanel(Session& session, Editor& editor, Commands& commands)
    : session_(session), editor_(editor), commands_(commands), column_(new QVBoxLayout) {
    setFixedWidth(272);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(sideInset, 8, sideInset, 8);
    layout->setSpacing(4);
    column_->setContentsMargins(sideInset, 2, sideInset, 0);
    column_->setSpacing(7);
    addNodeSection();
    layout->addLayout(column_);
    layout->addStretch();
    addPlacementSection();
    addKeySection();
}

void ControlsPanel::keepShowing(const std::function<void()>& show) {
    connect(&session_, &Session::clusterChanged, this, show);
    connect(&editor_, &Editor::abandoned, this, show);
    show();
}

bool ControlsPanel::hashesPoints() const {
    return session_.cluster().placement.scheme->hasPoints && !isHandPlaced(session_.cluster());
}

QWidget* ControlsPanel::addRow(const QString& title, QWidget* field) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(plainLabel(title, uiFont(13)), 1);
    layout->addWidget(field);
    field->setFixedWidth(156);
    column_->addWidget(row);
    return row;
}

QWidget* ControlsPanel::addCountSlider(const char* name, const QString& title, int decades, std::size_t most,
                                       std::function<std::size_t()> value,
                                       std::function<void(std::size_t)> edit) {
    auto* slider = named(new CountSlider(title, decades, static_cast<int>(most)), name);
    slider->reportDragsTo(editor_);
    connect(slider, &CountSlider::edited, this, std::move(edit));
    column_->addWidget(slider);
    keepShowing([slider, value = std::move(value)] { slider->setValue(value()); });
    return slider;
}

void ControlsPanel::addNodeSection() {
    QLabel* title = sectionTitle({});
    auto* editStart = named(new QCheckBox(commands_.editStart->iconText()), "editStart");
    editStart->setFont(uiFont(12));
    editStart->setToolTip(commands_.editStart->toolTip());
    connect(editStart, &QCheckBox::clicked, &editor_, &Editor::setEditsStart);
    connect(&editor_, &Editor::editsStartChanged, editStart, &QCheckBox::setChecked);
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(sideInset, 4, sideInset, 2);
    heading->addWidget(title, 1);
    heading->addWidget(editStart);

    auto* table = named(new NodeTable(session_, editor_), "nodeTable", tr("Nodes and their weights"));
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    table->addActions(
        {commands_.editNode, commands_.toggleFailed, commands_.removeNodes, commands_.addNodes});
    auto* outer = static_cast<QBoxLayout*>(layout());
    outer->addLayout(heading);
    outer->addWidget(table, 1);

    auto* add = named(new QPushButton(tr("+ Add node")), "addNode");
    add->setDefault(true);
    connect(add, &QPushButton::clicked, commands_.addNode, &QAction::trigger);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(5);
    for (const auto& [button, width] :
         {std::pair(add, 94), std::pair(buttonFor(commands_.removeNodes, "removeNode"), 68),
          std::pair(buttonFor(commands_.toggleFailed, "failNode"), 68)}) {
        button->setFixedWidth(width);
        buttons->addWidget(button);
    }
    column_->addLayout(buttons);
    keepShowing([this, title] {
        const Cluster& cluster = session_.cluster();
        title->setText(hashesPoints() ? tr("%1 and weights").arg(TermText::nodes(cluster.nodes.size()))
                                      : TermText::nodes(cluster.nodes.size()));
    });
}

void ControlsPanel::addPlacementSection() {
    column_->addSpacing(8);
    column_->addWidget(sectionTitle(tr("Placement")));
    QComboBox* scheme = comboBox("scheme", tr("Scheme"));
    for (const std::span<const Scheme> table : {schemes(), realSystems()}) {
        if (scheme->count() > 0) {
            scheme->insertSeparator(scheme->count());
        }
        for (const Scheme& each : table) {
            scheme->addItem(SchemeText::title(each), fromUtf8(each.name));
        }
    }
    scheme->setMaxVisibleItems(scheme->count());
    connect(scheme, &QComboBox::activated, this,
            [this, scheme] { editor_.changePlacement({.scheme = findScheme(chosenName(*scheme))}); });
    column_->addWidget(scheme);
    QLabel* lacks = named(plainLabel({}, uiFont(11), QPalette::PlaceholderText), "schemeLimits");
    lacks->setWordWrap(true);
    column_->addWidget(lacks);
    addParameterRows();

    QPushButton* useVirtual = buttonFor(commands_.useVirtualNodes, "useVirtualNodes");
    useVirtual->setToolTip(commands_.useVirtualNodes->toolTip());
    column_->addWidget(useVirtual);
    QWidget* vnodes = addCountSlider(
        "vnodes", tr("Virtual nodes per node"), 3, limits::points,
        [this] { return session_.cluster().placement.vnodes; },
        [this](std::size_t count) { editor_.changePlacement({.vnodes = count}); });

    QComboBox* hash = comboBox("hash", tr("Hash"));
    connect(hash, &QComboBox::activated, this,
            [this, hash] { editor_.changePlacement({.hash = hashNamed(chosenName(*hash))}); });
    QWidget* hashRow = addRow(tr("Hash"), hash);

    QComboBox* replicas = comboBox("replicas", tr("Replicas"));
    replicas->setToolTip(tr("How many nodes hold each key. Find a key to see which."));
    connect(replicas, &QComboBox::activated, this, [this, replicas] {
        editor_.changePlacement({.replicas = replicas->currentText().toULongLong()});
    });
    replicas->addItems({"1", "2", "3", "4", "5", "6", "7"});
    QWidget* replicasRow = addRow(tr("Replicas"), replicas);
    addExpertRow();

    keepShowing([=, this] {
        const Cluster& cluster = session_.cluster();
        scheme->setCurrentIndex(scheme->findData(fromUtf8(cluster.placement.scheme->name)));
        offerHashes(*hash, cluster.placement);
        const QString count = QString::number(cluster.placement.replicas);
        if (replicas->findText(count) < 0) {
            replicas->addItem(count);
        }
        replicas->setCurrentText(count);
        useVirtual->setVisible(isHandPlaced(cluster));
        vnodes->setVisible(hashesPoints());
        // Hand-placed positions mean something only in the space of their own hash.
        hashRow->setVisible(!isHandPlaced(cluster) && cluster.placement.scheme->usesHash &&
                            hash->count() > 1);
        replicasRow->setVisible(cluster.placement.scheme->hasReplicas);
        lacks->setText(SchemeText::limits(*cluster.placement.scheme) + SchemeText::caveat(cluster));
        lacks->setVisible(!lacks->text().isEmpty());
    });
}

template <typename Number>
void ControlsPanel::addParameterRow(const char* name, Number PlacementSettings::* setting,
                                    std::optional<Number> PlacementChange::* replacement) {
    const QString title = SchemeText::parameterTitle(name);
    QLineEdit* line = lineEdit(name, title, [=, this](const std::string& text) {
        bool valid = false;
        const double value = fromUtf8(text).toDouble(&valid);
        if (!valid || !std::isfinite(value) ||
            (std::is_integral_v<Number> && (value < 1 || value != std::floor(value)))) {
            editor_.refuse((std::is_integral_v<Number>
                                ? tr("%1 needs a whole number of at least 1, not \"%2\".")
                                : tr("%1 needs a number, not \"%2\"."))
                               .arg(title, brief(text)));
            return;
        }
        PlacementChange change;
        change.*replacement = static_cast<Number>(std::min(value, 1e15));
        editor_.changePlacement(change);
    });
    QWidget* row = addRow(title, line);
    keepShowing([=, this] {
        const PlacementSettings& placement = session_.cluster().placement;
        showText(*line, QString::number(static_cast<double>(placement.*setting), 'g', 12).toStdString());
        row->setVisible(placement.scheme->parameter == name);
    });
}

void ControlsPanel::addParameterRows() {
    forEachSetting([this](const char* name, auto setting, auto replacement) {
        if constexpr (std::is_arithmetic_v<std::remove_reference_t<decltype(PlacementSettings{}.*setting)>>) {
            if (std::ranges::count(schemes(), name, &Scheme::parameter) > 0) {
                addParameterRow(name, setting, replacement);
            }
        }
    });
}

void ControlsPanel::addExpertRow() {
    QToolButton* more = named(flatButton(tr("More…"), tr("Show the template of the point labels")), "more",
                              tr("More options"));
    more->setForegroundRole(QPalette::Link);
    column_->addWidget(more, 0, Qt::AlignRight);
    QLineEdit* label = lineEdit(
        "label", tr("The text that is hashed to make a point. {name} is the node, and {i} counts from 0."),
        [this](const std::string& text) { editor_.changePlacement({.label = text}); });
    QWidget* row = addRow(tr("Point label"), label);
    const auto unfolded = std::make_shared<bool>(false);
    const auto show = [=, this] {
        const std::string& text = session_.cluster().placement.label;
        const bool open = *unfolded || text != PlacementSettings{}.label;
        showText(*label, text);
        more->setVisible(hashesPoints() && !open);
        row->setVisible(hashesPoints() && open);
    };
    connect(more, &QToolButton::clicked, this, [=] {
        *unfolded = true;
        show();
        label->setFocus();
    });
    keepShowing(show);
}

void ControlsPanel::addKeySection() {
    using Kind = KeySource::Kind;
    column_->addSpacing(4);
    column_->addWidget(sectionTitle(tr("Keys")));
    QComboBox* kind = comboBox("keyKind", tr("Where the keys come from"));
    kind->addItems({tr("From a pattern"), tr("Type your own…"), tr("From a file…")});
    column_->addWidget(kind);

    const auto keys = [this]() -> const KeySource& { return session_.scenario().keys; };
    QLineEdit* pattern = lineEdit("keyPattern", tr("{} counts from 0"), [=, this](const std::string& text) {
        editor_.setKeys([&] { return KeySource::pattern(text, keys().set->size()); });
    });
    QWidget* patternRow = addRow(tr("Pattern"), pattern);
    QWidget* count = addCountSlider(
        "keyCount", tr("How many"), 7, limits::keys, [=] { return keys().set->size(); },
        [this](std::size_t value) { editor_.setKeyCount(value); });
    QLabel* summary = named(plainLabel({}, uiFont(12), QPalette::PlaceholderText), "keySummary");
    summary->setWordWrap(true);
    column_->addWidget(summary);
    QPushButton* edit = buttonFor(commands_.typeKeys, "typeKeys");
    column_->addWidget(edit);

    const auto show = [=] {
        const KeySource& source = keys();
        const bool isPattern = source.kind == Kind::Pattern;
        kind->setCurrentIndex(static_cast<int>(source.kind));
        kind->setItemText(static_cast<int>(Kind::List),
                          source.kind == Kind::List ? tr("A list") : tr("Type your own…"));
        patternRow->setVisible(isPattern);
        count->setVisible(isPattern);
        summary->setVisible(!isPattern);
        edit->setVisible(source.kind == Kind::List);
        if (isPattern) {
            showText(*pattern, source.text);
            return;
        }
        const QString counts = tr("%1, %2").arg(TermText::keys(source.set->size()),
                                                TermText::requests(source.set->requestCount()));
        summary->setText(source.kind == Kind::File
                             ? brief(QFileInfo(fromUtf8(source.text)).fileName().toStdString(), 34) + u'\n' +
                                   counts
                             : counts);
    };
    connect(kind, &QComboBox::activated, this, [=, this](int index) {
        show();
        if (index == static_cast<int>(Kind::List)) {
            commands_.typeKeys->trigger();
        } else if (index == static_cast<int>(Kind::File)) {
            emit keyFileWanted();
        } else if (keys().kind != Kind::Pattern) {
            editor_.setKeys([] { return KeySource::pattern(KeySource::pattern().text, 600); });
        }
    });
    keepShowing(show);
}

} // namespace ringscope
