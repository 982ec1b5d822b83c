#include "app/common/text_file.h"
#include "app/desktop/export/export_dialog.h"
#include "app/desktop/export/gif_writer.h"
#include "app/desktop/workspaces.h"
#include "app/render/vector_device.h"
#include "tests/desktop/driven_window.h"
#include "tests/desktop/headless.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QImageReader>
#include <QProcess>
#include <QProgressDialog>
#include <QPushButton>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QXmlStreamReader>

using namespace ringscope;
using namespace ringscope::testing;

namespace {

QByteArray contents(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

// Empty if it is not well-formed.
QStringList textsOf(const QByteArray& svg) {
    QStringList texts;
    QXmlStreamReader reader(svg);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
            texts << reader.readElementText();
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

QImage rendered(QByteArray svg) {
    // Qt's renderer takes a list of fonts for the name of one.
    QSvgRenderer renderer(svg.replace(",Arial,sans-serif", ""));
    QImage image(renderer.defaultSize(), QImage::Format_RGB32);
    image.fill(Qt::magenta);
    QPainter painter(&image);
    renderer.render(&painter);
    return image;
}

struct Animation {
    explicit Animation(QByteArray gif) {
        QBuffer buffer(&gif);
        QImageReader reader(&buffer);
        for (QImage frame = reader.read(); !frame.isNull(); frame = reader.read()) {
            frames << frame.convertToFormat(QImage::Format_RGB32);
            milliseconds += reader.nextImageDelay();
        }
    }

    QList<QImage> frames;
    int milliseconds = 0;
};

// The most that a channel differs by, after averaging away the ways in which edges are smoothed.
int difference(const QImage& left, const QImage& right) {
    const auto blurred = [&](const QImage& image) {
        return image.scaled(left.size() / 16, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_RGB32);
    };
    const QImage one = blurred(left);
    const QImage other = blurred(right);
    int most = 0;
    for (qsizetype byte = 0; byte < one.sizeInBytes(); ++byte) {
        most = std::max(most, std::abs(one.constBits()[byte] - other.constBits()[byte]));
    }
    return most;
}

// Acts once on the next such dialog that blocks.
template <typename Dialog, typename Act>
void whenAsked(DrivenWindow& app, const Act& act) {
    auto* poll = new QTimer(&app.window);
    QObject::connect(poll, &QTimer::timeout, poll, [poll, act] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            poll->stop();
            act(*dialog);
        }
    });
    poll->start(1);
}

void exportFromMenu(DrivenWindow& app, const QString& path, QSize pixels, const QString& range = {}) {
    whenAsked<ExportDialog>(app, [=](ExportDialog& dialog) {
        dialog.findChild<QComboBox*>("exportFormat")->setCurrentText(ExportFormats::of(path).title);
        dialog.findChild<QSpinBox*>("exportWidth")->setValue(pixels.width());
        dialog.findChild<QSpinBox*>("exportHeight")->setValue(pixels.height());
        dialog.findChild<QComboBox*>("exportRange")->setCurrentText(range);
        dialog.accept();
    });
    whenAsked<QFileDialog>(app, [=](QDialog& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog.accept();
    });
    app.trigger("exportAction");
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString source_ = folder_.filePath("source.json");

    QByteArray exported(const QString& suffix, const QStringList& options) {
        const QString path = folder_.filePath("out." + suffix);
        QFile::remove(path);
        const Exit run = runWithoutDisplay(QStringList{source_, "--export", path} + options);
        return run.status == 0 && run.errors.isEmpty() ? contents(path) : QByteArray();
    }

private slots:
    void initTestCase() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        writeAtomically(source_, R"({"format": 1, "placement": {"vnodes": 4}, "traffic": {"rate": 200},)"
                                 R"("nodes": [{"name": "a"}, {"name": "b"}, {"name": "c"}],)"
                                 R"("keys": {"pattern": "k{}", "count": 200},)"
                                 R"("steps": [{"add": [{"name": "<d>&\u0022"}]}, {"fail": ["a"]}]})");
    }

    void anSvgIsThePngInVectorsAndText_data() {
        QTest::addColumn<QString>("workspace");
        for (const QString& name : Workspaces::names()) {
            QTest::newRow(qPrintable(name)) << name;
        }
    }

    void anSvgIsThePngInVectorsAndText() {
        QFETCH(const QString, workspace);
        const QStringList options{"--workspace", workspace, "--step",   "1",       "--progress",
                                  "0.6",         "--size",  "1280x720", "--theme", "dark"};
        const QByteArray svg = exported("svg", options);
        QVERIFY(textsOf(svg).join(u' ').contains("<d>&\""));
        QVERIFY(!svg.contains("<image"));
        // A chart's cached pixels, traced, would be many times this.
        QVERIFY(svg.size() < 500'000);
        QCOMPARE(rendered(svg).size(), QSize(1280, 720));
        QCOMPARE_LT(difference(rendered(svg), QImage::fromData(exported("png", options))), 40);
    }

    void vectorsAreCutAtTheClipAndNeverImages() {
        QImage image(40, 20, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter target(&image);
        VectorDevice device(target, image.size());
        QPainter painter(&device);
        QPixmap icon(2, 2);
        icon.fill(Qt::green);
        painter.drawPixmap(QRect(30, 0, 4, 4), icon);
        painter.setClipRect(0, 0, 20, 20);
        painter.fillRect(10, 5, 30, 5, Qt::red);
        painter.setPen(QPen(Qt::blue, 4));
        painter.drawLine(10, 15, 40, 15);
        painter.setFont(uiFont(14));
        painter.drawText(25, 18, "MM");
        QCOMPARE(image.pixelColor(32, 2), Qt::green);
        QCOMPARE(image.pixelColor(18, 7), Qt::red);
        QCOMPARE(image.pixelColor(18, 15), Qt::blue);
        QVERIFY(image.copy(21, 5, 19, 15).allGray());
    }

    void aPdfHasEachStepWithItsExplanation() {
        const auto pages = [&](const QStringList& options) {
            const QByteArray pdf = exported("pdf", options);
            QProcess reader;
            reader.start("pdftotext", {folder_.filePath("out.pdf"), "-"});
            return reader.waitForFinished() && !pdf.contains("/Subtype /Image")
                       ? QString(reader.readAll()).split(u'\f', Qt::SkipEmptyParts)
                       : QStringList();
        };
        if (QStandardPaths::findExecutable("pdftotext").isEmpty()) {
            QSKIP("This needs pdftotext.");
        }
        const QStringList all = pages({"--workspace", "traffic"});
        QCOMPARE(all.size(), 3);
        QCOMPARE(all[1].count("Adding <d>&\" moved"), 1);
        QVERIFY(all[2].contains("Step 2 of 2: Fail a"));
        const QStringList one = pages({"--step", "1"});
        QCOMPARE(one.size(), 1);
        QCOMPARE(one[0].count("Adding <d>&\" moved"), 1);
    }

    void aGifPlaysOneStepOrAll() {
        const auto still = [&](const char* step, const char* progress) {
            return QImage::fromData(
                exported("png", {"--size", "320x200", "--step", step, "--progress", progress}));
        };
        const Animation step(exported("gif", {"--size", "320x200", "--step", "1"}));
        QVERIFY(step.frames.size() >= 20);
        QVERIFY(step.milliseconds > 2'000 && step.milliseconds < 3'000);
        QCOMPARE_LT(difference(step.frames.front(), still("1", "0")), 4);
        QCOMPARE_LT(difference(step.frames.back(), still("1", "1")), 4);
        QCOMPARE_GT(difference(step.frames.front(), step.frames.back()), 20);
        const Animation all(exported("gif", {"--size", "320x200"}));
        QCOMPARE(all.frames.size(), 1 + 2 * step.frames.size());
        QCOMPARE_LT(difference(all.frames.back(), still("2", "1")), 4);
    }

    void aGifOfTrafficRunsTheClock() {
        const Animation step(exported("gif", {"--size", "320x200", "--step", "1", "--workspace", "traffic"}));
        QVERIFY(step.frames.size() >= 20);
        QVERIFY(std::ranges::adjacent_find(step.frames) == step.frames.end());
    }

    void aGifKeepsFlatColoursAndStillFrames() {
        QImage first(64, 64, QImage::Format_RGB32);
        first.fill(0xFFF6F7F9);
        QImage second = first;
        for (int pixel = 0; pixel < 64 * 16; ++pixel) {
            second.setPixel(pixel % 64, pixel / 64, qRgb(pixel % 64 * 4, pixel / 64 * 16, 128));
        }
        GifWriter writer(first.size());
        for (const QImage& frame : {second, second, first}) {
            writer.add(frame, 10);
        }
        const Animation gif(writer.finish());
        QCOMPARE(gif.frames.size(), 3);
        QCOMPARE(gif.frames[0].pixel(9, 60), first.pixel(9, 60));
        QCOMPARE_LT(difference(gif.frames[1], second), 4);
        QCOMPARE(gif.frames[2], first);
    }

    void aBadTargetIsRefusedAndLeavesNothing() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("folder.gif"));
        for (const auto& [name, cause] :
             {std::pair("no/out.svg", "cannot be written"), std::pair("no/out.pdf", "cannot be written"),
              std::pair("folder.gif", "cannot be written"),
              std::pair("out.bmp", ".png, .svg, .pdf or .gif")}) {
            const Exit run = runWithoutDisplay({source_, "--export", folder.filePath(name)});
            QCOMPARE(run.status, 2);
            QVERIFY2(run.errors.contains(cause) && run.errors.contains(name), qPrintable(run.errors));
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 {"folder.gif"});
    }

    void theMenuExportsAStepAndLeavesTheWindowWhereItWas() {
        DrivenWindow app("scale-out");
        app.session.playback().show(2, 0.4);
        exportFromMenu(app, app.folder.filePath("out.gif"), {320, 200}, "Step 2");
        const Animation gif(contents(app.folder.filePath("out.gif")));
        QVERIFY(gif.frames.size() >= 20 && gif.milliseconds < 3'000);
        QCOMPARE(gif.frames.front().size(), QSize(320, 200));
        QCOMPARE(app.session.playback().position(), 1.4);
    }

    void theMenuExportsTheChoicesThatAreShown() {
        DrivenWindow app("scale-out");
        const auto texts = [&](const char* name) {
            exportFromMenu(app, app.folder.filePath(name), {1280, 720});
            return textsOf(contents(app.folder.filePath(name)));
        };
        app.showWorkspace("Compare");
        app.click("addScheme");
        const QString added = app.window.findChildren<QComboBox*>("panelScheme").back()->currentText();
        const QStringList compare = texts("compare.svg");
        // As a panel's heading and in the table, at least.
        QVERIFY(compare.count(added) >= 2);
        QVERIFY(!compare.contains("+ Add scheme"));

        app.showWorkspace("Tune");
        app.find<QDoubleSpinBox>("target")->setValue(1.37);
        app.click("reshuffle");
        const QStringList tune = texts("tune.svg");
        QVERIFY(tune.contains("target 1.37×") && tune.contains("for the real names"));

        app.showWorkspace("Traffic");
        app.click("pinRun");
        app.click("addNodeNow");
        QVERIFY(texts("traffic.svg")
                    .join(u' ')
                    .simplified()
                    .contains("The pinned run, in grey, has other steps."));
    }

    void copyingGivesTheMomentThatIsShown() {
        DrivenWindow app("first-ring");
        const auto copiedAt = [&](double progress) {
            app.session.playback().show(1, progress);
            app.trigger("copyFigureAction");
            return QApplication::clipboard()->image();
        };
        const QImage midway = copiedAt(0.5);
        QCOMPARE(midway.size(), defaultImageSize);
        QVERIFY(midway != copiedAt(1));
    }

    void cancellingLeavesNoFileAndNoError() {
        DrivenWindow app("scale-out");
        const QTemporaryDir folder;
        whenAsked<QProgressDialog>(app, [](QProgressDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QPushButton*>(), Qt::LeftButton);
        });
        exportFromMenu(app, folder.filePath("out.gif"), {3'000, 2'000});
        QVERIFY(QDir(folder.path()).isEmpty());
        QCOMPARE(app.window.findChild<QWidget*>("fileError"), nullptr);
    }

    void theMenuReportsAnUnwritableTarget() {
        DrivenWindow app("first-ring");
        exportFromMenu(app, app.folder.filePath("no/out.png"), {320, 200});
        QVERIFY(app.find<QMessageBox>("fileError")->text().contains("cannot be written"));
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
