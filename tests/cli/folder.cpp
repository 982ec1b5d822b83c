#include "tests/cli/folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

namespace ringscope::testing {
namespace {

void checkSuccess(const Outcome& outcome) {
    QCOMPARE(outcome.err, "");
    QCOMPARE(outcome.status, 0);
}

void checkParsed(const QJsonParseError& error) {
    QVERIFY2(error.error == QJsonParseError::NoError, qPrintable(error.errorString()));
}

} // namespace

void Folder::write(const QString& name, const QByteArray& bytes) const {
    QVERIFY(QDir().mkpath(QFileInfo(path(name)).path()));
    QFile file(path(name));
    QVERIFY(file.open(QFile::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

QByteArray Folder::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

Outcome Folder::run(const QStringList& arguments, const QString& program) const {
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    const bool ended = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {.status = ended ? process.exitCode() : -1,
            .out = process.readAllStandardOutput(),
            .err = process.readAllStandardError()};
}

QByteArray Folder::output(const QStringList& arguments) const {
    const Outcome outcome = run(arguments);
    checkSuccess(outcome);
    return outcome.out;
}

QJsonObject Folder::json(const QStringList& arguments) const {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(output(QStringList{"--json"} + arguments), &error);
    checkParsed(error);
    return document.object();
}

QString columns(const QJsonValue& list, const QStringList& fields) {
    QStringList rows;
    const QJsonArray items = list.toArray();
    for (const auto& item : items) {
        QStringList cells;
        for (const QString& field : fields) {
            const QJsonValue value = item.toObject().value(field);
            cells << (value.isNull() ? "null" : value.toVariant().toString());
        }
        rows << cells.join(u' ');
    }
    return rows.join(u", ");
}

} // namespace ringscope::testing
