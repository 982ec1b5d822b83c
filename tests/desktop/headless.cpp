#include "tests/desktop/headless.h"

#include <QProcess>

namespace ringscope::testing {

Exit runWithoutDisplay(const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(RINGSCOPE_DESKTOP, arguments);
    process.waitForFinished(120'000);
    return {.status = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            .errors = process.readAllStandardError()};
}

} // namespace ringscope::testing
