#pragma once

#include <QCommandLineParser>
#include <QCoreApplication>

namespace ringscope {

// The desktop program's command line: open the window, or export an image without one.
class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    static int run(int argc, char** argv);

private:
    static void describe(QCommandLineParser& parser);
    static int openWindow(const QCommandLineParser& parser);
    static void exportImage(const QCommandLineParser& parser);
    static QSize imageSize(const QCommandLineParser& parser);
};

} // namespace ringscope
