#include "app/common/text_file.h"
#include "app/desktop/ring/findings_list.h"
#include "app/desktop/workspaces.h"
#include "core/hash/system_hashes.h"
#include "core/systems/system.h"
#include "tests/desktop/driven_window.h"
#include "tests/desktop/headless.h"
#include "tests/support/configurations.h"
#include "tests/support/scenarios.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

Scenario scenarioOf(const QByteArray& text) {
    return readSource(text.toStdString()).scenario;
}

void paste(DrivenWindow& app, const QByteArray& text) {
    QApplication::clipboard()->setText(text);
    app.trigger("pasteNodesAction");
}

QString firstFinding(DrivenWindow& app) {
    const auto* label = app.find<FindingsList>("findings")->findChild<QLabel*>("finding");
    return label != nullptr ? label->text() : QString();
}

} // namespace

class RealClustersTest : public QObject {
    Q_OBJECT

private slots:
    void aPastedFileOffersItsPoolsAndSavesWithoutItsPassword() {
        DrivenWindow app("first-ring");
        paste(app, twemproxyPool({1, 1}, "md5", "small") + twemproxyPool({1, 1, 1, 1}, "crc32", "large"));
        auto* pools = app.find<QListWidget>("pools");
        QCOMPARE(pools->count(), 2);
        pools->setCurrentRow(1);
        app.find<QDialog>("poolDialog")->accept();
        app.settle();
        QCOMPARE(app.session.document().title(), "Pasted text (large)");
        QCOMPARE(app.disagreement(), "");
        QVERIFY(app.find<FindingsList>("findings")->isVisible());
        QTRY_VERIFY(firstFinding(app).contains("100% of all keys go to server3"));

        paste(app, twemproxyPool({1}, "md5", "small") + twemproxyPool({1, 1}, "md5", "large"));
        QCOMPARE(app.window.findChildren<QListWidget*>("pools").back()->currentItem()->text(), "large");
        app.window.findChildren<QDialog*>("poolDialog").back()->reject();

        const QString path = app.folder.filePath("saved.json");
        QVERIFY(app.window.files().saveAs(path));
        QVERIFY(readSourceText(path).find("s3cret") == std::string::npos);
        QVERIFY(loadSource(path).scenario == app.session.scenario());
        QVERIFY(loadSource(path).scenario.keys.isStandIn);
    }

    void aSecondFileIsPlannedAsAStepAndExported() {
        DrivenWindow app(scenarioOf(haproxyBackend({"a", "b", "c", "d"})));
        const QString path = app.folder.filePath("next.cfg");
        writeAtomically(path, haproxyBackend({"e", "a", "c", "d id 9"}));
        app.window.files().openDropped(path);
        app.answerWith("Plan the change");
        QTRY_COMPARE(app.session.scenario().steps.size(), 1U);
        app.settle();
        QCOMPARE(app.disagreement(), "");
        const State alone = Evaluator().state(loadSource(path).scenario, 0);
        for (const Node& node : alone.cluster.nodes) {
            QCOMPARE(app.result().after().load.nodes[app.id(alone.cluster.name(node.id).c_str())].keys,
                     alone.load.nodes[node.id].keys);
        }
        app.click("showFindings");
        QTRY_VERIFY(firstFinding(app).startsWith("Servers get different ids"));

        app.window.files().exports().exportPlan(&PlanFiles::writeMovedKeys, app.folder.filePath("moved.txt"));
        app.window.files().exports().writings().wait();
        QCOMPARE(std::ranges::count(readSourceText(app.folder.filePath("moved.txt")), '\n'),
                 app.result().migration().movedKeys);
        QVERIFY(app.window.files().saveAs(app.folder.filePath("plan.json")));
        QVERIFY(clusterAt(loadSource(app.folder.filePath("plan.json")).scenario, 1) == app.session.cluster());
        app.undo();
        QVERIFY(app.session.scenario().steps.empty());
    }

    void haproxysPointsAreDrawnWhereTheyLie() {
        for (const QByteArrayList& servers :
             {QByteArrayList{"a"}, QByteArrayList{"a", "b"}, QByteArrayList{"a", "b", "c"}}) {
            DrivenWindow app(scenarioOf(haproxyBackend(servers)));
            QCOMPARE(app.scene().markers.size(), 16U * servers.size());
            for (const Marker& marker : app.scene().markers) {
                QCOMPARE(marker.position,
                         haproxyMix(static_cast<std::uint32_t>(marker.node) * 4096 + marker.vnode));
                QVERIFY(length(marker.at - app.scene().geometry.at(static_cast<double>(marker.position) /
                                                                   0x1p32)) < 0.01);
            }
        }
    }

    void tuneAdoptsTheSystemsOwnSetting() {
        DrivenWindow app(scenarioOf(nginxUpstream(90)));
        app.showWorkspace("Tune");
        QTRY_VERIFY(app.find<QPushButton>("adoptAdvised")->isVisible());
        app.find<QTabWidget>("tuneDetails")->setCurrentIndex(3);
        const QString lines = app.find<QPlainTextEdit>("configuration")->toPlainText();
        app.click("adoptAdvised");
        const double weight = app.session.cluster().nodes.front().weight;
        QVERIFY(weight > 1 && lines.contains(QString("server 10.0.0.24:80 weight=%1;").arg(weight)));
        QCOMPARE(app.session.cluster().placement.scheme->name, "nginx");
    }

    void weightsAtTheirLimitLeaveNothingToTurn() {
        DrivenWindow app(scenarioOf(haproxyBackend({"a weight 256", "b weight 37"})));
        app.showWorkspace("Tune");
        QVERIFY(!app.find<QWidget>("tuneSlider")->isVisible() &&
                !app.find<QWidget>("tuneChart")->isVisible());
    }

    void aNewNodeIsLikeTheOthersAndJoinsTheSmallestRack() {
        DrivenWindow app(parse(R"({"format": 1, "placement": {"scheme": "cassandra"}, "nodes": [
            {"name": "a", "weight": 16, "zone": "r1"}, {"name": "b", "weight": 16, "zone": "r2"},
            {"name": "c", "weight": 16, "zone": "r1"}]})"));
        app.click("addNode");
        QCOMPARE(app.session.cluster().nodes.back().weight, 16);
        QCOMPARE(app.session.cluster().nodes.back().zone, "r2");
        QVERIFY(app.result().explanation.headline.startsWith("An estimate"));
    }

    void everyWorkspaceWorksOnEverySystem() {
        for (const Scheme& system : realSystems()) {
            DrivenWindow app(evenScenario(4, 160, 500));
            auto* schemes = app.find<QComboBox>("scheme");
            app.click("editStart");
            schemes->setCurrentIndex(schemes->findData(QString::fromUtf8(system.name.data())));
            emit schemes->activated(schemes->currentIndex());
            app.click("editStart");
            QCOMPARE(app.session.scenario().start.placement.scheme, &system);
            app.click("addNode");
            app.clickNode("cache-1");
            app.click("failNode");
            QCOMPARE(app.session.scenario().steps.size(), 2U);
            QCOMPARE(app.disagreement(), "");
            for (const char* title : {"Compare", "Tune", "Traffic"}) {
                app.showWorkspace(title);
                QVERIFY(!app.window.grab().isNull());
                QCOMPARE(app.window.files().exports().exported()->failure(), "");
            }
        }
    }
};

QTEST_MAIN(RealClustersTest)
#include "real_clusters_test.moc"
