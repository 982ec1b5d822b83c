#include "app/desktop/session/editor.h"

#include "app/common/problem_text.h"
#include "app/common/text.h"
#include "core/formats/node_list.h"
#include "core/scenario/edits.h"
#include "core/scenario/hand_placed.h"
#include "core/systems/system.h"

#include <QScopedValueRollback>

namespace ringscope {

Editor::Editor(Session& session, ConfirmDeletion confirm) : session_(session), confirm_(std::move(confirm)) {
    connect(&session.document(), &Document::replaced, this, [this] {
        setEditsStart(false);
        dragIsStale_ = dragging_;
    });
    connect(&session, &Session::clusterChanged, this, [this] {
        if (session_.playback().step() > 0) {
            setEditsStart(false);
        }
    });
}

void Editor::setEditsStart(bool on) {
    if (on) {
        session_.playback().show(0);
    }
    if (std::exchange(editsStart_, on) != on) {
        open_.reset();
        emit editsStartChanged(on);
    }
}

void Editor::beginDrag(const QObject* held) {
    connect(held, &QObject::destroyed, this, &Editor::endDrag, Qt::UniqueConnection);
    ++dragCount_;
    dragging_ = true;
    dragMadeStep_ = false;
    dragIsStale_ = false;
    session_.setDragging(true);
}

void Editor::endDrag() {
    session_.setDragging(false);
    dragIsStale_ = false;
    if (std::exchange(dragging_, false) && dragMadeStep_) {
        session_.playback().echo();
    }
}

void Editor::refuse(const QString& reason) {
    emit refused(reason);
    emit abandoned();
}

bool Editor::attempt(const std::function<bool()>& action) {
    try {
        if (!dragIsStale_ && action()) {
            return true;
        }
    } catch (Problem& problem) {
        // The user is not looking at a file, so its field names would mean nothing.
        problem.place.field.clear();
        emit refused(ProblemText::message(problem));
    }
    emit abandoned();
    return false;
}

bool Editor::commit(const QString& text, Document::Version version, std::size_t firstAffected,
                    bool animated) {
    // A question would cut a drag short, so a drag may not break later steps.
    if (dragging_) {
        validate(version.scenario);
    } else if (const std::vector<Step> dropped = dropDependentSteps(version.scenario, firstAffected);
               !dropped.empty()) {
        QStringList labels;
        for (const Step& step : dropped) {
            labels << StepText::label(step, *version.scenario.start.roster);
        }
        if (!confirm_(labels)) {
            return false;
        }
    }
    session_.document().apply({.text = text,
                               .after = std::move(version),
                               .stepBefore = session_.playback().step(),
                               .animated = animated,
                               .drag = dragging_ ? dragCount_ : 0});
    return true;
}

bool Editor::addStep(const MakeStep& make, const QString& control) {
    const Document& document = session_.document();
    const std::size_t cursor = session_.playback().step();
    const bool continues = open_ && !control.isEmpty() && open_->control == control &&
                           open_->revision == document.revision() && open_->cursor == cursor;
    Document::Version base =
        continues ? open_->base : Document::Version{.scenario = document.scenario(), .step = cursor};
    return attempt([&] {
        Document::Version version = base;
        Step step = make(version.scenario);
        if (const RunClock& clock = session_.clock(); clock.isInUse() && !editsStart_) {
            fixTimes(version.scenario);
            const std::vector<double> times = Schedule(version.scenario).times;
            step.at = std::max(times[version.step], std::floor(clock.time()));
        }
        bool inserted = false;
        if (editsStart_) {
            changeStart(version.scenario, step);
        } else {
            inserted = insertStep(version.scenario, version.step, step);
        }
        version.step += inserted ? 1 : 0;
        const QString text = StepText::label(step, *version.scenario.start.roster);
        const std::size_t firstAffected = version.step + 1;
        if (!commit(text, std::move(version), firstAffected, inserted && !dragging_)) {
            return false;
        }
        dragMadeStep_ = inserted;
        open_ = {.control = control,
                 .base = std::move(base),
                 .revision = document.revision(),
                 .cursor = session_.playback().step()};
        return true;
    });
}

bool Editor::rewrite(const QString& text, const std::function<void(Document::Version&)>& change) {
    return attempt([&] {
        Document::Version version{.scenario = session_.scenario(), .step = session_.playback().step()};
        change(version);
        const bool losesStep = version.scenario.steps.size() < session_.scenario().steps.size();
        const std::size_t firstAffected = (losesStep ? version.step : version.scenario.steps.size()) + 1;
        return commit(text, std::move(version), firstAffected, false);
    });
}

bool Editor::addNewNodes(const std::function<std::vector<Node>(Roster&)>& enrol) {
    return addStep([&](Scenario& scenario) {
        Step step;
        changeRoster(scenario, [&](Roster& roster) { step.add = enrol(roster); });
        colorNewNodes(scenario, step.add);
        if (isHandPlaced(session_.cluster())) {
            placeInGaps(session_.cluster(), step.add);
        }
        return step;
    });
}

bool Editor::addNode(std::optional<Hash> position) {
    return addNewNodes([&](Roster& roster) {
        Node node =
            newcomer(session_.cluster(), roster.enrol(nextNodeName(session_.scenario(), session_.cluster())));
        node.positions = position ? Positions(std::vector{*position}) : std::nullopt;
        return std::vector{node};
    });
}

bool Editor::addNodes(std::string_view nodeList) {
    return addNewNodes([&](Roster& roster) { return readNodeList(nodeList, roster); });
}

bool Editor::removeNodes(const std::vector<NodeId>& nodes) {
    return addStep([&](Scenario&) { return Step{.remove = nodes}; });
}

bool Editor::allFailed(const std::vector<NodeId>& nodes) const {
    const PerNode<const Node*> members = session_.cluster().byId();
    return !nodes.empty() && std::ranges::all_of(nodes, [&](NodeId node) {
        return members.valueOr(node) != nullptr && members[node]->failed;
    });
}

bool Editor::toggleFailed(const std::vector<NodeId>& nodes) {
    return addStep(
        [&](Scenario&) { return allFailed(nodes) ? Step{.recover = nodes} : Step{.fail = nodes}; });
}

bool Editor::setWeight(NodeId node, double weight) {
    // An undo in the middle of a drag may have taken the node away.
    return session_.cluster().find(node) != nullptr &&
           addStep([&](Scenario&) { return Step{.weight = {{node, weight}}}; },
                   QStringLiteral("weight %1").arg(indexOf(node)));
}

bool Editor::placePoints(NodeId node, std::vector<Hash> positions) {
    return session_.cluster().find(node) != nullptr &&
           addStep([&](Scenario&) { return Step{.positions = {{node, std::move(positions)}}}; },
                   QStringLiteral("points %1").arg(indexOf(node)));
}

bool Editor::changePlacement(const PlacementChange& change) {
    QString control;
    forEachSetting([&](const char* name, auto /*setting*/, auto replacement) {
        control += (change.*replacement) ? name : "";
    });
    return addStep([&](Scenario&) { return Step{.placement = change}; }, control);
}

bool Editor::changeTo(const Cluster& target, const QString& title) {
    bool differs = false;
    bool isUnrelated = false;
    const bool done = addStep([&](Scenario& scenario) {
        Step step = stepTowards(scenario, session_.playback().step(), target);
        colorNewNodes(scenario, step.add);
        differs = kindOf(step) != StepKind::Nothing;
        isUnrelated = !step.remove.empty() && step.remove.size() == session_.cluster().nodes.size();
        step.title = title.toStdString();
        return step;
    });
    if (done && !differs) {
        emit noted(tr("That is the cluster that is shown, so nothing would move."));
    } else if (done && isUnrelated) {
        emit noted(
            tr("The two have no node in common, so every key moves. If that is the wrong pool, undo."));
    }
    return done;
}

bool Editor::useVirtualNodes() {
    const KeySource keys = session_.scenario().keys;
    const bool done = addStep(
        [&](Scenario& scenario) { return moveOnToVirtualNodes(scenario, session_.playback().step()); });
    if (session_.scenario().keys != keys) {
        emit noted(tr("Every step now uses %1 generated keys. Undo brings back the earlier keys.")
                       .arg(countText(session_.scenario().keys.set->size())));
    }
    return done;
}

bool Editor::scaleUp() {
    return addStep([](Scenario& scenario) {
        if (const KeySource usual = KeySource::pattern();
            scenario.keys.kind == usual.kind && scenario.keys.set->size() < usual.set->size()) {
            scenario.keys = KeySource::pattern(scenario.keys.text);
        }
        return Step{.placement = {.vnodes = PlacementSettings{}.vnodes}};
    });
}

bool Editor::describeNode(NodeId node, const std::string& name, const std::string& zone, Rgb color) {
    return rewrite(tr("Edit %1").arg(brief(session_.cluster().name(node))), [&](Document::Version& version) {
        renameNode(version.scenario, node, name);
        setColor(version.scenario, node, color);
        if (const Node* member = session_.cluster().find(node); member != nullptr && member->zone != zone) {
            setZone(version.scenario, node, zone);
        }
    });
}

bool Editor::setKeys(const std::function<KeySource()>& make) {
    return rewrite(tr("Change keys"), [&](Document::Version& version) { version.scenario.keys = make(); });
}

bool Editor::setKeyCount(std::size_t count) {
    return setKeys([&] { return KeySource::pattern(session_.scenario().keys.text, count); });
}

bool Editor::changeTraffic(const QString& text, const std::function<void(Traffic&)>& change) {
    return rewrite(text, [&](Document::Version& version) {
        change(version.scenario.traffic);
        checkTraffic(version.scenario.traffic, *version.scenario.start.roster);
        if (const Schedule schedule(version.scenario); session_.clock().isInUse()) {
            version.step = schedule.stepAt(session_.clock().time());
        }
    });
}

bool Editor::changeLesson(const QString& field, const std::function<void(Scenario&)>& change) {
    const Document& document = session_.document();
    dragCount_ += field.isEmpty() || typedIn_ != std::pair(field, document.revision()) ? 1 : 0;
    const QScopedValueRollback merging(dragging_, true);
    const bool done =
        rewrite(tr("Edit the lesson"), [&](Document::Version& version) { change(version.scenario); });
    typedIn_ = {field, document.revision()};
    return done;
}

bool Editor::restore(const Scenario& scenario, std::size_t step) {
    dragging_ = dragIsStale_ = false;
    return commit(tr("Back to the lesson"), {.scenario = scenario, .step = step}, scenario.steps.size() + 1,
                  false);
}

bool Editor::setStepTime(std::size_t step, double time) {
    return rewrite(tr("Time of step"), [&](Document::Version& version) {
        version.scenario.steps.at(step - 1).at = time;
        checkTimes(version.scenario);
    });
}

bool Editor::retitleStep(std::size_t step, const std::string& title) {
    return rewrite(tr("Rename step"),
                   [&](Document::Version& version) { version.scenario.steps.at(step - 1).title = title; });
}

bool Editor::deleteStep(std::size_t step) {
    return rewrite(tr("Delete step"), [&](Document::Version& version) {
        eraseStep(version.scenario, step);
        version.step = step - 1;
    });
}

} // namespace ringscope
