#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/formats/system_reading.h"
#include "core/hash/system_hashes.h"

#include <cmath>

namespace ringscope {
namespace {

using Words = std::vector<std::string_view>;

bool isState(std::string_view word) {
    return isAmong(word, {"Normal", "Joining", "Leaving", "Moving"});
}

bool isInteger(std::string_view word) {
    return word.size() > (word.starts_with('-') ? 1U : 0U) &&
           word.find_first_not_of("0123456789", word.starts_with('-') ? 1 : 0) == std::string_view::npos;
}

// A long rack's name runs into the status, so columns and words are both unsafe. The state is found first.
struct Row {
    std::string_view status;
    std::size_t state = 0; // its place among the words; 0 if this is no row

    explicit Row(const Words& words) {
        for (std::size_t index = 2; index + 1 < words.size() && state == 0; ++index) {
            for (const std::string_view each : {"Up", "Down", "?"}) {
                if (isState(words[index]) && words[index - 1].ends_with(each)) {
                    status = words[index - 1].substr(words[index - 1].size() - each.size());
                    state = index;
                }
            }
        }
    }
};

bool isHeader(const Words& words) {
    return std::ranges::count(words, "Address") > 0 &&
           (words.back() == "Token" || std::ranges::count(words, "Tokens") > 0 ||
            std::ranges::count(words, "Host") > 0) &&
           (std::ranges::count(words, "Load") > 0);
}

bool recognises(std::string_view text) {
    return anyLine(text, [](const Words& words, std::size_t /*line*/) {
        return isHeader(words) || (Row(words).state > 0 && isInteger(words.back()));
    });
}

struct Member {
    std::string_view address;
    std::string_view rack;
    std::string_view state;
    bool down;
    double owns; // in percent; 0 if not shown
    std::size_t line;
    std::vector<Hash> tokens{};
};

struct Datacenter {
    std::vector<Member> members;
    std::map<std::string_view, std::size_t> places;
};

class RingReader {
public:
    explicit RingReader(std::string_view text) {
        anyLine(text, [&](const Words& words, std::size_t line) {
            readLine(words, line);
            return false;
        });
        closeBlock();
    }

    Scenario scenarioOf(const std::string& wanted) {
        if (names_.empty()) {
            throw Problem(Fault::NoServers);
        }
        const Datacenter& datacenter = datacenters_[choosePool(names_, wanted)];
        PoolBuilder pool("cassandra");
        Step pending;
        double owned = 0;
        for (const Member& member : datacenter.members) {
            Node& node = pool.add(member.address, {.line = member.line});
            node = {.id = node.id,
                    .weight = static_cast<double>(member.tokens.size()),
                    .zone = std::string(member.rack),
                    .positions = member.tokens,
                    .failed = member.down};
            owned += member.owns;
            if (member.state == "Joining") {
                pending.add.push_back(node);
            } else if (member.state == "Leaving") {
                pending.remove.push_back(node.id);
            }
        }
        // The Owns column adds up to 100% for each replica.
        pool.placement().replicas = static_cast<std::size_t>(
            std::clamp(std::round(owned / 100), 1.0, static_cast<double>(datacenter.members.size())));
        Scenario scenario = std::move(pool).finish({});
        if (pending != Step{}) {
            std::erase_if(scenario.start.nodes, [&](const Node& node) {
                return std::ranges::count(pending.add, node.id, &Node::id) > 0;
            });
            scenario.steps.push_back(std::move(pending));
        }
        return scenario;
    }

private:
    static Hash tokenOf(std::string_view word, std::size_t line) {
        const std::optional<std::int64_t> token = wholeOf<std::int64_t>(word);
        if (!token) {
            throw Problem(isInteger(word) || word.starts_with("Token(") ? Fault::OtherPartitioner
                                                                        : Fault::CutOff,
                          {.line = line});
        }
        return static_cast<Hash>(*token) ^ signBit;
    }

    // A block begins with its highest token, and so must end with it too.
    void closeBlock() {
        if (blockLine_ > 0 && (highest_ ? highest_ != last_ : !last_)) {
            throw Problem(Fault::CutOff, {.line = blockLine_});
        }
        blockLine_ = 0;
        highest_ = last_ = std::nullopt;
    }

    void readLine(const Words& words, std::size_t line) {
        if (const Row row(words); row.state > 0) {
            readRow(words, row, line);
        } else if (words.front() == "Datacenter:") {
            closeBlock();
            name_ = words.size() > 1 ? std::string_view(words[1].begin(), words.back().end()) : "";
            // Two runs in one file would give each node its tokens twice.
            if (indexes_.contains(name_)) {
                throw Problem(Fault::Unexpected, {.line = line}, {"Datacenter: " + std::string(name_)});
            }
            blockLine_ = line;
            hasHeader_ = false;
        } else if (isHeader(words)) {
            if (words.back() != "Token") {
                throw Problem(Fault::NodetoolStatus, {.line = line});
            }
            // A mark in front of every line, as from a log or a quotation, would be taken for the address.
            if (words.front() != "Address") {
                throw Problem(Fault::Unexpected, {.line = line}, {std::string(words.front())});
            }
            if (hasHeader_) {
                closeBlock();
            }
            hasHeader_ = true;
            hasDatacenterColumn_ = std::ranges::count(words, "DC") > 0;
            blockLine_ = line;
        } else if (words.size() == 1 && isInteger(words.front()) && hasHeader_ && !last_) {
            highest_ = tokenOf(words.front(), line);
        } else if (last_ && highest_ && last_ != highest_) {
            // Inside a block, anything but a row is a row that has been damaged.
            throw Problem(Fault::CutOff, {.line = line});
        }
    }

    void readRow(const Words& words, const Row& row, std::size_t line) {
        if (!hasHeader_) {
            throw Problem(Fault::CutOff, {.line = line});
        }
        if (++rows_ > limits::points) {
            throw Problem(Fault::TooManyPoints, {.line = line});
        }
        const std::string_view name = hasDatacenterColumn_ ? words[1] : name_;
        const auto [entry, isNew] = indexes_.try_emplace(name, names_.size());
        if (isNew) {
            names_.push_back({.name = std::string(name)});
            datacenters_.emplace_back();
        }
        Datacenter& datacenter = datacenters_[entry->second];
        const auto [place, joins] = datacenter.places.try_emplace(words.front(), datacenter.members.size());
        if (joins) {
            const auto* rackStart = std::min(words[hasDatacenterColumn_ ? 2 : 1].begin(), row.status.begin());
            const std::string_view rack(rackStart, row.status.begin());
            // Some locales put a space before the sign.
            std::string owns = words[words.size() - 2] == "%" ? std::string(words[words.size() - 3]) + '%'
                                                              : std::string(words[words.size() - 2]);
            std::ranges::replace(owns, ',', '.');
            double percent = 0;
            std::from_chars(owns.data(), owns.data() + (owns.ends_with('%') ? owns.size() : 0), percent);
            datacenter.members.push_back({.address = words.front(),
                                          .rack = rack.substr(0, rack.find_last_not_of(blanks) + 1),
                                          .state = words[row.state],
                                          .down = row.status == "Down",
                                          .owns = std::isfinite(percent) ? percent : 0,
                                          .line = line});
        }
        last_ = tokenOf(words.back(), line);
        datacenter.members[place->second].tokens.push_back(*last_);
        blockLine_ = line;
    }

    std::vector<PoolName> names_;
    std::vector<Datacenter> datacenters_;
    std::map<std::string_view, std::size_t> indexes_;
    std::string_view name_;
    bool hasHeader_ = false;
    bool hasDatacenterColumn_ = false;
    std::size_t blockLine_ = 0; // the last line of the open block; 0 if there is none
    std::size_t rows_ = 0;
    std::optional<Hash> highest_;
    std::optional<Hash> last_;
};

} // namespace

SourceFormat cassandraFormat() {
    return {.name = "cassandra", .recognises = recognises, .read = [](const SourceInput& input) {
                return RingReader(input.text).scenarioOf(input.pool);
            }};
}

} // namespace ringscope
