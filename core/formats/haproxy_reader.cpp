#include "core/base/limits.h"
#include "core/base/words.h"
#include "core/formats/pasted_text.h"
#include "core/formats/system_reading.h"
#include "core/keys/key_source.h"
#include "core/systems/system.h"

#include <deque>
#include <ranges>

namespace ringscope {
namespace {

struct Line {
    std::vector<std::string> words;
    std::size_t number = 0;
    bool conditional = false; // inside .if

    [[nodiscard]] std::string_view word(std::size_t index) const {
        return index < words.size() ? std::string_view(words[index]) : "";
    }
    [[nodiscard]] bool has(std::string_view wanted) const { return std::ranges::count(words, wanted) > 0; }
    [[nodiscard]] Place place() const { return {.line = number}; }
};

// With what it inherits coming first.
struct Section {
    Line head;
    const Section* defaults = nullptr;
    std::vector<Line> lines{};

    template <typename Visit>
    void forEachLine(const Visit& visit) const {
        if (defaults != nullptr) {
            defaults->forEachLine(visit);
        }
        std::ranges::for_each(lines, visit);
    }

    [[nodiscard]] const Line* last(std::string_view keyword) const {
        const auto found = std::ranges::find_if(lines | std::views::reverse,
                                                [&](const Line& line) { return line.word(0) == keyword; });
        if (found != lines.rend()) {
            return &*found;
        }
        return defaults != nullptr ? defaults->last(keyword) : nullptr;
    }
};

bool isSection(std::string_view word) {
    return isAmong(word, {"global", "defaults", "frontend", "backend", "listen", "userlist", "peers",
                          "resolvers", "mailers", "cache", "program", "ring", "http-errors", "fcgi-app",
                          "log-forward", "crt-store", "traces", "log-profile", "acme"});
}

bool recognises(std::string_view text) {
    bool inSection = false;
    return anyLine(text, [&](const std::vector<std::string_view>& words, std::size_t /*line*/) {
        inSection = inSection || isSection(words.front());
        // No node list has a word where its weight goes.
        const bool isDirective = words.size() > 1 && !words[1].starts_with('#') &&
                                 words[1].find_first_not_of("0123456789.") != std::string_view::npos;
        return isDirective &&
               ((inSection && isAmong(words.front(), {"server", "server-template", "bind", "mode"})) ||
                isAmong(words.front(), {"balance", "hash-type"}));
    });
}

std::vector<std::string> quotedWords(std::string_view text) {
    std::vector<std::string> words;
    bool inWord = false;
    char quote = '\0';
    for (std::size_t at = 0; at < text.size() && (quote != '\0' || text[at] != '#'); ++at) {
        const char byte = text[at];
        if (quote == '\0' && (byte == ' ' || byte == '\t')) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true)) {
            words.emplace_back();
        }
        if (byte == '\\' && quote != '\'' && at + 1 < text.size()) {
            words.back() += text[++at];
        } else if (quote == '\0' ? byte == '"' || byte == '\'' : byte == quote) {
            quote = quote == '\0' ? byte : '\0';
        } else {
            words.back() += byte;
        }
    }
    return words;
}

const Section* defaultsFor(const Line& head, const std::vector<const Section*>& defaults) {
    const auto from = std::ranges::find(head.words, "from");
    if (from == head.words.end() || from + 1 == head.words.end()) {
        return head.word(0) == "defaults" || defaults.empty() ? nullptr : defaults.back();
    }
    const auto named = std::ranges::find_if(
        defaults | std::views::reverse, [&](const Section* each) { return each->head.word(1) == from[1]; });
    if (named == defaults.rend()) {
        throw Problem(Fault::Expected, head.place(), {"defaults " + from[1]});
    }
    std::size_t depth = 0;
    for (const Section* section = *named; section != nullptr; section = section->defaults) {
        if (++depth > limits::nesting) {
            throw Problem(Fault::NestedTooDeep, head.place());
        }
    }
    return *named;
}

std::deque<Section> sectionsOf(std::string_view text) {
    std::deque<Section> sections;
    std::vector<const Section*> defaults;
    std::size_t conditions = 0;
    for (std::size_t number = 1; !text.empty(); ++number) {
        Line line{.words = quotedWords(takeLine(text)), .number = number, .conditional = conditions > 0};
        conditions += line.word(0) == ".if" ? 1 : 0;
        conditions -= line.word(0) == ".endif" && conditions > 0 ? 1 : 0;
        if (isSection(line.word(0))) {
            sections.push_back({.head = line, .defaults = defaultsFor(line, defaults)});
            if (line.word(0) == "defaults") {
                defaults.push_back(&sections.back());
            }
        } else if (!sections.empty() && !line.words.empty()) {
            sections.back().lines.push_back(std::move(line));
        }
    }
    return sections;
}

std::string_view algorithmOf(const Section& section) {
    const Line* balance = section.last("balance");
    return balance == nullptr || balance->words.size() < 2
               ? "roundrobin"
               : balance->word(1).substr(0, balance->word(1).find('('));
}

bool hashes(const Section& section) {
    return isAmong(algorithmOf(section), {"hdr", "hash", "uri", "url_param", "source", "rdp-cookie"});
}

bool isConsistent(const Section& section) {
    const Line* type = section.last("hash-type");
    return type != nullptr && type->word(1) == "consistent";
}

class BackendReader {
public:
    explicit BackendReader(const Section& section) : section_(section) {}

    Scenario read() && {
        const Line* balance = section_.last("balance");
        const Line* type = section_.last("hash-type");
        const std::string name(section_.head.word(1));
        if (!hashes(section_)) {
            throw Problem(Fault::NotConsistent, (balance != nullptr ? *balance : section_.head).place(),
                          {name, "balance " + std::string(algorithmOf(section_)),
                           "balance uri | hdr(NAME) | hash EXPRESSION"});
        }
        if (!isConsistent(section_)) {
            throw Problem(Fault::NotConsistent, (type != nullptr ? type : balance)->place(),
                          {name, "hash-type map-based", "hash-type consistent"});
        }
        // HAProxy starts all the same, with a warning. A section with no mode may just lack its defaults.
        if (const Line* mode = section_.last("mode");
            mode != nullptr && mode->word(1) == "tcp" &&
            isAmong(algorithmOf(section_), {"uri", "hdr", "url_param"})) {
            throw Problem(Fault::NotConsistent, mode->place(), {name, "round robin (mode tcp)", "mode http"});
        }
        readKey(*balance);
        readHash(*type);
        section_.forEachLine([&](const Line& line) { readLine(line); });
        if (const Line* factor = section_.last("hash-balance-factor");
            factor != nullptr && factor->word(1) != "0") {
            pool_.noteUnmodelled("hash-balance-factor");
        }
        Scenario scenario = std::move(pool_).finish(section_.head.place());
        if (algorithmOf(section_) == "source") {
            scenario.keys = someAddresses();
        }
        return scenario;
    }

private:
    // The usual keys are no addresses, and would have no server.
    static KeySource someAddresses() {
        std::vector<std::string> addresses(10'000);
        for (std::size_t index = 0; index < addresses.size(); ++index) {
            addresses[index] = "10." + std::to_string(index % 251) + '.' + std::to_string(index % 241) + '.' +
                               std::to_string(index % 239);
        }
        return KeySource::list(std::vector<std::string_view>(addresses.begin(), addresses.end()));
    }

    void readKey(const Line& balance) {
        const std::string_view algorithm = algorithmOf(section_);
        for (const std::string& word : std::span(balance.words).subspan(2)) {
            if (algorithm != "url_param" && isAmong(word, {"len", "depth", "use_domain_only"})) {
                throw Problem(Fault::NotModelled, balance.place(), {word});
            }
        }
        if (algorithm == "hdr" || algorithm == "source") {
            pool_.setOption(keyPartOption, algorithm == "hdr" ? "header" : "address");
        } else if (algorithm == "uri" && !balance.has("whole")) {
            pool_.setOption(keyPartOption, "path");
        }
    }

    void readHash(const Line& type) {
        if (!isAmong(type.word(2), {"", "sdbm", "djb2", "wt6", "crc32"}) ||
            !isAmong(type.word(3), {"", "avalanche"})) {
            throw Problem(Fault::NotModelled, type.place(), {"hash-type " + type.words.back()});
        }
        // Naming a function turns the avalanche off, unless that is named too.
        const bool avalanche = type.word(2).empty() || !type.word(3).empty();
        const std::string function(type.word(2).empty() ? "sdbm" : type.word(2));
        pool_.setHash((algorithmOf(section_) == "source" ? "address" : function) +
                      (avalanche ? "-avalanche" : ""));
    }

    void readLine(const Line& line) {
        const std::string_view keyword = line.word(0);
        const bool negated = keyword == "no";
        const bool isBackups =
            line.word(negated ? 1 : 0) == "option" && line.word(negated ? 2 : 1) == "allbackups";
        if (line.conditional && (isBackups || isAmong(keyword, {"server", "server-template", "default-server",
                                                                "balance", "hash-type"}))) {
            throw Problem(Fault::NotModelled, line.place(), {".if"});
        }
        if (keyword == "default-server") {
            usual_ = withOptions(usual_, line, 1);
            usual_.options.clear();
            usuallyResolves_ = usuallyResolves_ || line.has("resolvers");
        } else if (keyword == "server") {
            addServer(std::string(line.word(1)), line, 3);
        } else if (keyword == "server-template") {
            addTemplate(line);
        } else if (isBackups) {
            pool_.setOption("all_backups", negated ? "false" : "true");
        } else if (isAmong(keyword, {"cookie", "stick", "use-server"}) ||
                   (keyword == "load-server-state-from-file" && line.word(1) != "none")) {
            pool_.noteUnmodelled(keyword);
        }
    }

    Node withOptions(Node server, const Line& line, std::size_t first) {
        for (std::size_t at = first; at < line.words.size(); ++at) {
            const std::string_view word = line.word(at);
            if (word == "weight") {
                server.weight = static_cast<double>(countIn(line.word(++at), 0, 256, line.place(), word));
            } else if (word == "id") {
                server.options["id"] =
                    std::to_string(countIn(line.word(++at), 1, INT32_MAX, line.place(), word));
            } else if (isAmong(word, {"backup", "no-backup"})) {
                server.backup = word == "backup";
            } else if (isAmong(word, {"disabled", "enabled"})) {
                server.failed = word == "disabled";
            } else if (word == "hash-key" && line.word(++at) != "id") {
                throw Problem(Fault::NotModelled, line.place(), {"hash-key"});
            } else if (isAmong(word, {"slowstart", "agent-check"})) {
                pool_.noteUnmodelled(word);
            } else if (isAmong(word, {"cookie", "track", "sni", "check-sni", "verifyhost", "resolvers",
                                      "namespace", "agent-send"})) {
                // Its argument may be any word.
                ++at;
            }
        }
        return server;
    }

    void addServer(const std::string& name, const Line& line, std::size_t firstOption) {
        if (line.words.size() < firstOption) {
            throw Problem(
                Fault::Expected, line.place(),
                {std::string(line.word(0)) + (firstOption == 3 ? " NAME ADDRESS" : " PREFIX COUNT ADDRESS")});
        }
        if (name.find('$') != std::string::npos) {
            throw Problem(Fault::NotModelled, line.place(), {name});
        }
        Node server = withOptions(usual_, line, firstOption);
        Node& node = pool_.add(name, line.place());
        server.id = node.id;
        node = std::move(server);
    }

    void addTemplate(const Line& line) {
        // DNS decides how many of its servers are in use, and their weights too if the record is SRV.
        if (usuallyResolves_ || line.has("resolvers")) {
            pool_.noteUnmodelled("resolvers");
        }
        const std::string_view range = line.word(2);
        const std::size_t dash = range.find('-');
        const std::uint64_t first =
            dash == std::string_view::npos
                ? 1
                : countIn(range.substr(0, dash), 0, INT32_MAX, line.place(), "server-template");
        const std::uint64_t last =
            countIn(range.substr(dash + 1), first, INT32_MAX, line.place(), "server-template");
        for (std::uint64_t number = first; number <= last; ++number) {
            addServer(std::string(line.word(1)) + std::to_string(number), line, 4);
        }
    }

    const Section& section_;
    PoolBuilder pool_{"haproxy"};
    Node usual_;
    bool usuallyResolves_ = false;
};

Scenario read(const SourceInput& input) {
    const std::deque<Section> sections = sectionsOf(withoutPasteMarks(input.text));
    std::vector<const Section*> backends;
    for (const Section& section : sections) {
        if (isAmong(section.head.word(0), {"backend", "listen"})) {
            backends.push_back(&section);
        }
    }
    if (backends.empty()) {
        throw Problem(Fault::NoPool, {}, {"backend"});
    }
    // If none will do, the one that comes closest is the one to explain.
    std::ranges::stable_partition(backends,
                                  [](const Section* each) { return hashes(*each) || isConsistent(*each); });
    std::vector<PoolName> names;
    names.reserve(backends.size());
    for (const Section* each : backends) {
        const bool hasServers = each->last("server") != nullptr || each->last("server-template") != nullptr;
        names.push_back({.name = std::string(each->head.word(1)),
                         .isHashed = hashes(*each) && isConsistent(*each) && hasServers});
    }
    return BackendReader(*backends[choosePool(names, input.pool)]).read();
}

} // namespace

SourceFormat haproxyFormat() {
    return {.name = "haproxy", .recognises = recognises, .read = read};
}

} // namespace ringscope
