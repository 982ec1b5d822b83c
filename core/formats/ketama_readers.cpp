#include "core/base/named_table.h"
#include "core/base/words.h"
#include "core/formats/system_reading.h"
#include "core/formats/yaml_tree.h"
#include "core/systems/ketama.h"
#include "core/systems/system.h"

namespace ringscope {
namespace {

constexpr std::uint64_t defaultPort = 11'211;

// What comes before the last colon, and after it. Without one, the second is empty.
std::pair<std::string_view, std::string_view> splitAtColon(std::string_view text) {
    const std::size_t colon = std::min(text.rfind(':'), text.size());
    return {text.substr(0, colon), text.substr(std::min(colon + 1, text.size()))};
}

bool isNumber(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789.") == std::string_view::npos;
}

void setLabel(Node& node, std::string_view name, std::string_view label) {
    if (label != usualKetamaLabel(name)) {
        node.options["label"] = label;
    }
}

bool isTwemproxy(std::string_view text) {
    return anyLine(text, [](const std::vector<std::string_view>& words, std::size_t /*line*/) {
        return isAmong(words.front(),
                       {"servers:", "distribution:", "listen:", "auto_eject_hosts:", "redis_auth:"});
    });
}

// host:port:weight or /path:weight, and then perhaps a name.
void addServer(PoolBuilder& pool, const Yaml& entry, std::set<std::string>& labels) {
    const std::string_view text = entry.text;
    const std::size_t space = std::min(text.rfind(' '), text.size());
    const auto [address, weight] = splitAtColon(text.substr(0, space));
    const auto [host, port] = splitAtColon(address);
    const bool isSocket = address.starts_with('/');
    // Some forks put a password last, which must not be shown as a bad weight.
    if (!isNumber(weight) || (!isSocket && !isNumber(port)) || address.find('@') != std::string_view::npos) {
        throw Problem(Fault::Expected, entry.place(), {"host:port:weight"});
    }
    std::string label(address);
    if (isSocket) {
        label += ':';
    } else if (countIn(port, 1, UINT16_MAX, entry.place(), "port") == defaultPort) {
        label = host;
    }
    const std::string_view name = space < text.size() ? text.substr(space + 1) : address;
    label = space < text.size() ? name : label;
    if (!labels.insert(label).second) {
        throw Problem(Fault::RepeatedName, entry.place(), {label});
    }
    Node& node = pool.add(name, entry.place());
    node.weight = static_cast<double>(countIn(weight, 1, INT32_MAX, entry.place(), "weight"));
    setLabel(node, name, label);
}

void readHash(PoolBuilder& pool, const Yaml& hash) {
    // twemproxy's "crc32" keeps 15 bits of it, and its "crc32a" is the real one.
    const std::map<std::string_view, std::string_view> ours{{"crc32", "crc32-15-bit"}, {"crc32a", "crc32"}};
    std::vector<std::string_view> theirs = findScheme("twemproxy")->system->hashes;
    std::ranges::replace(theirs, "crc32-15-bit", "crc32a");
    if (std::ranges::count(theirs, hash.text) == 0) {
        throw Problem(Fault::UnknownChoice, {.line = hash.line, .field = "hash"},
                      {hash.text, commaList(theirs, std::identity{})});
    }
    pool.setHash(ours.contains(hash.text) ? ours.at(hash.text) : hash.text);
}

Scenario readTwemproxy(const SourceInput& input) {
    const Yaml::Shared documents = parseYaml(input.text);
    std::vector<PoolName> names;
    std::vector<const Yaml*> pools;
    for (const auto& document : documents->children) {
        for (const auto& [name, settings] : document.second->children) {
            if ((*settings)["servers"] || (*settings)["listen"]) {
                names.push_back({.name = name, .isHashed = (*settings)["distribution"].text != "random"});
                pools.push_back(settings.get());
            }
        }
    }
    if (pools.empty()) {
        throw Problem(Fault::NoPool, {}, {"NAME: … servers:"});
    }
    const std::size_t chosen = choosePool(names, input.pool);
    const Yaml& settings = *pools[chosen];
    for (const auto& [name, value] : settings.children) {
        // Most likely a template's variable was not set. twemproxy would not start.
        if (!*value && isAmong(name, {"hash", "hash_tag", "distribution"})) {
            throw Problem(Fault::Expected, settings.place(), {name + ": VALUE"});
        }
    }
    // A quote that is left open swallows the lines after it.
    for (const auto& setting : settings.children) {
        if (!settings["servers"] && setting.second->text.find(" servers:") != std::string::npos) {
            throw Problem(Fault::Unclosed, setting.second->place(), {"\""});
        }
    }
    const Yaml& distribution = settings["distribution"];
    if (distribution && !isAmong(distribution.text, {"ketama", "modula"})) {
        throw Problem(Fault::NotConsistent, distribution.place(),
                      {names[chosen].name, "distribution: " + distribution.text, "distribution: ketama"});
    }
    PoolBuilder pool(distribution.text == "modula" ? "twemproxy-modula" : "twemproxy");
    if (settings["hash"]) {
        readHash(pool, settings["hash"]);
    }
    if (const Yaml& tag = settings["hash_tag"]) {
        if (tag.text.size() != 2) {
            throw Problem(Fault::Expected, tag.place(), {R"(hash_tag: "{}")"});
        }
        pool.setOption(keyPartOption, "tag:" + tag.text);
    }
    if (isSameWord(settings["auto_eject_hosts"].text, "true")) {
        pool.setOption("auto_eject", "true");
    }
    std::set<std::string> labels;
    for (const auto& entry : settings["servers"].children) {
        addServer(pool, *entry.second, labels);
    }
    return std::move(pool).finish(settings.place());
}

bool isServerEntry(const std::vector<std::string_view>& words) {
    const auto [address, weight] = splitAtColon(words.front());
    const auto [host, port] = splitAtColon(address);
    // An IPv6 address without brackets may end in two numbers as well.
    return (words.size() == 1 || words[1].starts_with('#')) && isNumber(weight) && isNumber(port) &&
           !host.empty() && (host.find(':') == std::string_view::npos || host.ends_with(']'));
}

bool isServerList(std::string_view text) {
    bool any = false;
    const bool other = anyLine(text, [&](const std::vector<std::string_view>& words, std::size_t /*line*/) {
        any = any || !words.front().starts_with('#');
        return !words.front().starts_with('#') && !isServerEntry(words);
    });
    return any && !other;
}

// `names` is by label, since one server can be written in several ways. Its first is its name.
void addListed(PoolBuilder& pool, std::string_view entry, const Place& place,
               std::map<std::string, std::string_view>& names) {
    const auto [address, weightText] = splitAtColon(entry);
    const auto [host, portText] = splitAtColon(address);
    if (portText.empty() || host.empty()) {
        throw Problem(Fault::Expected, place, {"host:port:weight"});
    }
    const std::uint64_t port = countIn(portText, 0, UINT16_MAX, place, "port");
    const std::uint64_t weight =
        std::max<std::uint64_t>(1, countIn(weightText, 0, UINT32_MAX, place, "weight"));
    const std::string label =
        std::string(host) + (port == 0 || port == defaultPort ? "" : ':' + std::to_string(port));
    if (Node* same = pool.find(names.try_emplace(label, address).first->second)) {
        const auto earlier = static_cast<std::uint64_t>(same->weight);
        same->options["repeats"] = std::to_string(optionCount(same->options, "repeats", 0) + 1);
        same->options["repeated_weight"] =
            std::to_string(optionCount(same->options, "repeated_weight", 0) + std::min(earlier, weight));
        same->weight = static_cast<double>(std::max(earlier, weight));
        return;
    }
    Node& node = pool.add(address, place);
    node.weight = static_cast<double>(weight);
    setLabel(node, address, label);
}

Scenario readServerList(const SourceInput& input) {
    PoolBuilder pool("libmemcached");
    std::map<std::string, std::string_view> names;
    anyLine(input.text, [&](const std::vector<std::string_view>& words, std::size_t line) {
        if (!words.front().starts_with('#')) {
            addListed(pool, words.size() == 1 || words[1].starts_with('#') ? words.front() : "",
                      {.line = line}, names);
        }
        return false;
    });
    return std::move(pool).finish({});
}

} // namespace

SourceFormat twemproxyFormat() {
    return {.name = "twemproxy", .recognises = isTwemproxy, .read = readTwemproxy};
}

SourceFormat libmemcachedFormat() {
    return {.name = "libmemcached", .recognises = isServerList, .read = readServerList};
}

} // namespace ringscope
