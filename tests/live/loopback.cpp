#include "tests/live/loopback.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <sys/prctl.h>

#include <csignal>
#include <set>
#include <stdexcept>

namespace ringscope::testing {
namespace {

constexpr int patienceMilliseconds = 30'000;

void require(bool holds, const QString& otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise.toStdString());
    }
}

template <typename Socket>
std::unique_ptr<QIODevice> connected(const std::function<void(Socket&)>& connect) {
    auto socket = std::make_unique<Socket>();
    connect(*socket);
    if (!socket->waitForConnected(patienceMilliseconds)) {
        socket->close();
    }
    return socket;
}

} // namespace

QString loopbackHost(int number) {
    const qint64 process = QCoreApplication::applicationPid();
    return QString("127.%1.%2.%3").arg(64 + process / 256 % 128).arg(process % 256).arg(number + 1);
}

bool isFree(const QString& host, quint16 port) {
    return QTcpServer().listen(QHostAddress(host), port);
}

QString freePort() {
    static std::set<quint16> given;
    for (;;) {
        QTcpServer server;
        require(server.listen(QHostAddress(loopbackHost(0))), "No port is free.");
        if (given.insert(server.serverPort()).second) {
            return QString::number(server.serverPort());
        }
    }
}

void waitUntil(const std::function<bool()>& holds, const QString& what) {
    for (const QDeadlineTimer deadline(patienceMilliseconds); !holds(); QThread::msleep(5)) {
        require(!deadline.hasExpired(), "Gave up waiting for " + what);
    }
}

Connection::Connection(const QString& address)
    : socket_(address.startsWith(u'/')
                  ? connected<QLocalSocket>([&](QLocalSocket& socket) { socket.connectToServer(address); })
                  : connected<QTcpSocket>([&](QTcpSocket& socket) {
                        socket.connectToHost(address.section(u':', 0, 0),
                                             address.section(u':', 1).toUShort());
                    })) {}

void Connection::send(const QByteArray& bytes) {
    require(socket_->write(bytes) == bytes.size(), socket_->errorString());
}

QByteArray Connection::line() {
    while (!socket_->canReadLine()) {
        waitForMore();
    }
    return socket_->readLine().trimmed();
}

QByteArray Connection::bytes(qint64 count) {
    while (socket_->bytesAvailable() < count) {
        waitForMore();
    }
    return socket_->read(count);
}

void Connection::waitForMore() {
    const bool hasMore = socket_->waitForReadyRead(patienceMilliseconds);
    require(hasMore, socket_->errorString());
}

Servers::~Servers() {
    for (const auto& process : processes_) {
        process->kill();
        process->waitForFinished();
    }
}

void Servers::write(const QString& name, const QString& text) const {
    QFile file(path(name));
    require(file.open(QFile::WriteOnly) && file.write(text.toUtf8()) > 0, "Cannot write " + path(name));
}

void Servers::start(const QString& program, const QStringList& arguments, const QString& address) {
    // Only root has /usr/sbin on its path.
    const QString found = QStandardPaths::findExecutable(program, qEnvironmentVariable("PATH").split(u':')
                                                                      << QStringLiteral("/usr/sbin"));
    require(!found.isEmpty(), program + " is not installed. Run scripts/test --live.");
    QProcess& process = *processes_.emplace_back(std::make_unique<QProcess>());
    process.setWorkingDirectory(folder_.path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    // A pipe that nobody reads would fill, and stop the server.
    QFile log(path(QString("%1.log").arg(processes_.size())));
    process.setStandardOutputFile(log.fileName());
    // So that a crash of the test leaves no server behind.
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process.start(found, arguments);
    waitUntil(
        [&] {
            if (process.waitForFinished(1) || process.state() == QProcess::NotRunning) {
                require(false, program + " ended: " + (log.open(QFile::ReadOnly) ? log.readAll() : ""));
            }
            return Connection(address).isOpen();
        },
        program);
}

} // namespace ringscope::testing
