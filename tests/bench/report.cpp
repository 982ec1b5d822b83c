#include "tests/bench/report.h"

#include <QProcess>

#include <cstdio>

namespace ringscope::bench {

void row(const std::string& work, const Size& size, double baseline, double ours, const char* unit) {
    std::printf("| %s | %s | %.4g %s | %.3g %s | %.*fx |\n", work.c_str(), size.name, baseline, unit, ours,
                unit, baseline < 10 * ours ? 1 : 0, baseline / ours);
    std::fflush(stdout);
}

void expectSame(bool same) {
    if (!same) {
        qFatal("The fast path and the baseline disagree.");
    }
}

double timeProcess(const QString& program, const QStringList& arguments, int runs) {
    return leastMilliseconds(runs, [&] {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(program, arguments);
        expectSame(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
                   process.exitCode() == 0);
    });
}

} // namespace ringscope::bench
