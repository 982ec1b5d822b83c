#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>

namespace ringscope::testing {

inline constexpr const char* firstRing = RINGSCOPE_SOURCE_DIR "/resources/examples/first-ring.json";

struct Outcome {
    int status; // -1 if the program crashed or did not finish
    QByteArray out;
    QByteArray err;
};

// A temporary folder in which to run the real program.
class Folder {
public:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    void write(const QString& name, const QByteArray& bytes) const;
    [[nodiscard]] QByteArray read(const QString& name) const;

    [[nodiscard]] Outcome run(const QStringList& arguments, const QString& program = RINGSCOPE_CLI) const;
    // Both fail the test unless the program succeeds with nothing on standard error.
    [[nodiscard]] QByteArray output(const QStringList& arguments) const;
    [[nodiscard]] QJsonObject json(const QStringList& arguments) const;

private:
    QTemporaryDir folder_;
};

// The named fields of each object in a list, as `a 1, b 2`.
QString columns(const QJsonValue& list, const QStringList& fields);

} // namespace ringscope::testing
