#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <functional>
#include <memory>
#include <vector>

// Real servers on this machine, and talking to them. All of it throws std::runtime_error.
namespace ringscope::testing {

// An address in a part of 127.0.0.0/8 that depends on this process, so that two runs do not meet.
QString loopbackHost(int number);
// Whether a server could listen there.
bool isFree(const QString& host, quint16 port);
// Never the same one twice.
QString freePort();

// Polls, and gives up after half a minute.
void waitUntil(const std::function<bool()>& holds, const QString& what);

class Connection {
public:
    // `host:port`, or the path of a socket.
    explicit Connection(const QString& address);

    [[nodiscard]] bool isOpen() const { return socket_->isOpen(); }
    void send(const QByteArray& bytes);
    // Without its line end.
    QByteArray line();
    QByteArray bytes(qint64 count);

private:
    void waitForMore();

    std::unique_ptr<QIODevice> socket_;
};

// Programs in a temporary folder, which last as long as this does.
class Servers {
public:
    Servers() = default;
    Servers(const Servers&) = delete;
    Servers& operator=(const Servers&) = delete;
    ~Servers();

    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    void write(const QString& name, const QString& text) const;
    // Returns once it accepts connections at `address`.
    void start(const QString& program, const QStringList& arguments, const QString& address);

private:
    // A socket's path must be short, which one under $TMPDIR may not be.
    QTemporaryDir folder_{"/tmp/ringscope-XXXXXX"};
    std::vector<std::unique_ptr<QProcess>> processes_;
};

} // namespace ringscope::testing
