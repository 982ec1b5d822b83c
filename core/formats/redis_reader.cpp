#include "core/base/words.h"
#include "core/formats/system_reading.h"
#include "core/systems/redis.h"

namespace ringscope {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::size_t firstSlotField = 8;

bool isLinkState(std::string_view word) {
    return isAmong(word, {"connected", "disconnected"});
}

bool isNodeLine(const Words& words) {
    constexpr std::size_t idLength = 40;
    return words.front().size() == idLength &&
           words.front().find_first_not_of("0123456789abcdef") == std::string_view::npos &&
           words.size() > 1 && words[1].find(':') != std::string_view::npos;
}

// What is left of a node's line that lost its start, or was wrapped.
bool isRemnant(const Words& words) {
    return std::ranges::adjacent_find(words,
                                      [](std::string_view epoch, std::string_view state) {
                                          return wholeOf<std::uint64_t>(epoch) && isLinkState(state);
                                      }) != words.end() ||
           isLinkState(words.front()) || slotRange(words.front());
}

bool hasFlag(std::string_view flags, std::string_view flag) {
    return (',' + std::string(flags) + ',').find(',' + std::string(flag) + ',') != std::string::npos;
}

std::string slotsIn(std::span<const std::string_view> fields, const Place& place) {
    std::string slots;
    for (const std::string_view field : fields) {
        // A slot that is migrating or importing has not changed its owner yet.
        if (field.starts_with('[') && field.ends_with(']')) {
            continue;
        }
        if (!slotRange(field)) {
            throw Problem(Fault::BadSlots, place, {std::string(field)});
        }
        slots += slots.empty() ? "" : " ";
        slots += field;
    }
    return slots;
}

Scenario read(const SourceInput& input) {
    PoolBuilder pool("redis");
    std::set<std::string_view> ids;
    std::map<std::string_view, std::size_t> mastersFollowed;
    std::size_t lastLine = 0;
    std::size_t slotCount = 0;
    bool hasMyself = false;
    // Other lines are a shell's prompt, or the `vars` line of nodes.conf.
    anyLine(input.text, [&](const Words& words, std::size_t line) {
        if (!isNodeLine(words) && !isRemnant(words)) {
            return false;
        }
        const Place place{.line = line};
        if (!isNodeLine(words) || words.size() < firstSlotField || !isLinkState(words[firstSlotField - 1])) {
            throw Problem(Fault::CutOff, place);
        }
        ids.insert(words.front());
        lastLine = line;
        hasMyself = hasMyself || hasFlag(words[2], "myself");
        mastersFollowed.emplace(words[3], line);
        const std::string slots = slotsIn(std::span(words).subspan(firstSlotField), place);
        for (const std::string_view field : wordsOf(slots)) {
            const auto [first, last] = slotRange(field).value_or(std::pair(0, 0));
            slotCount += last - first + 1;
        }
        const std::string_view address = words[1].substr(0, words[1].find_first_of("@,"));
        const bool failed = hasFlag(words[2], "fail");
        // A master that is gone and was replaced may have left its address to another.
        const bool isGhost =
            slots.empty() &&
            (hasFlag(words[2], "noaddr") || hasFlag(words[2], "handshake") || pool.find(address) != nullptr);
        if (hasFlag(words[2], "master") && !isGhost) {
            Node* same = pool.find(address);
            Node& node = same != nullptr && optionText(same->options, "slots").empty()
                             ? *same
                             : pool.add(address, place);
            node.failed = failed;
            node.options["slots"] = slots;
        }
        return false;
    });
    for (const auto& [master, line] : mastersFollowed) {
        if (master != "-" && !ids.contains(master)) {
            throw Problem(Fault::CutOff, {.line = line});
        }
    }
    // A cluster may really lack slots, but its whole output always has the node that was asked.
    if (lastLine > 0 && !hasMyself && slotCount < redisSlots) {
        throw Problem(Fault::CutOff, {.line = lastLine});
    }
    return std::move(pool).finish({});
}

} // namespace

SourceFormat redisFormat() {
    return {.name = "redis",
            .recognises =
                [](std::string_view text) {
                    return anyLine(
                        text, [](const Words& words, std::size_t /*line*/) { return isNodeLine(words); });
                },
            .read = read};
}

} // namespace ringscope
