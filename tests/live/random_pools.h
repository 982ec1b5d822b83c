#pragma once

#include <QStringList>

#include <random>

namespace ringscope::testing {

// Seeded keys, and pools in each system's own syntax.
class RandomPools {
public:
    explicit RandomPools(std::uint64_t seed) : random_(seed) {}

    int between(int least, int most) { return least + static_cast<int>(random_() % (most - least + 1U)); }
    bool oneIn(int times) { return between(1, times) == 1; }
    QString oneOf(const QStringList& choices) {
        return choices[between(0, static_cast<int>(choices.size()) - 1)];
    }
    // In a random order.
    QStringList someOf(QStringList choices, int count);

    // Of many lengths, with tags, commas, queries and letters outside ASCII, but no blanks.
    QStringList keys(int count);
    QStringList clientAddresses(int count);

    QString nginxUpstream(const QString& name, const QStringList& addresses);
    // With a `defaults` section of its own, which comes from the one named `base`.
    QString haproxyBackend(const QString& name, const QString& balance, const QString& hashType,
                           const QString& address);
    // An entry of `servers:` for each address.
    QStringList twemproxyServers(const QStringList& addresses, int mostWeight);

private:
    QString haproxyOptions();

    std::mt19937_64 random_;
};

} // namespace ringscope::testing
