#include "core/base/words.h"
#include "core/formats/nginx_syntax.h"
#include "core/formats/system_reading.h"

namespace ringscope {
namespace {

bool recognises(std::string_view text) {
    return anyLine(text, [](const std::vector<std::string_view>& line, std::size_t /*number*/) {
        const std::span words(line.begin(),
                              std::find_if(line.begin() + 1, line.end(),
                                           [](std::string_view word) { return word.starts_with('#'); }));
        const std::string_view first = words.front().substr(0, words.front().find('{'));
        const bool hasSign = std::ranges::any_of(words, [](std::string_view word) {
            return word.ends_with(';') || word.find('{') != std::string_view::npos;
        });
        const bool isHaproxy = first == "server" && words.size() > 1 &&
                               (!words[1].starts_with('{') || words[1].starts_with("{{")) &&
                               !words.back().ends_with(';');
        return (hasSign && !isHaproxy &&
                isAmong(first, {"upstream", "http", "stream", "events", "server", "include", "hash",
                                "worker_processes"}));
    });
}

// The last one counts.
const NginxDirective* methodOf(const NginxUpstream& upstream) {
    const NginxDirective* method = nullptr;
    for (const NginxDirective& directive : upstream.directives) {
        if (isAmong(directive.words.front(),
                    {"hash", "ip_hash", "least_conn", "least_time", "random", "fair", "consistent_hash",
                     "balancer_by_lua_block", "balancer_by_lua_file"})) {
            method = &directive;
        }
    }
    return method;
}

bool isConsistent(const NginxDirective* method) {
    return method != nullptr && method->words.size() == 3 && method->words.front() == "hash" &&
           method->words.back() == "consistent";
}

void addServer(PoolBuilder& pool, const NginxDirective& line) {
    if (line.words.size() < 2) {
        throw Problem(Fault::Expected, line.place, {"server ADDRESS"});
    }
    Node server;
    for (const std::string_view word : std::span(line.words).subspan(2)) {
        const std::string_view name = word.substr(0, word.find('='));
        if (name == "weight") {
            server.weight = static_cast<double>(
                countIn(word.substr(std::min(word.size(), name.size() + 1)), 1, INT32_MAX, line.place, name));
        } else if (name == "service") {
            throw Problem(Fault::NeedsAddresses, line.place, {"service="});
        } else if (isAmong(name, {"slow_start", "resolve", "drain", "route"})) {
            pool.noteUnmodelled(name);
        } else if (!isAmong(name, {"down", "backup", "max_fails", "fail_timeout", "max_conns"})) {
            throw Problem(Fault::Unexpected, line.place, {std::string(name)});
        }
        server.failed = server.failed || word == "down";
        server.backup = server.backup || word == "backup";
    }
    Node* same = pool.find(line.words[1]);
    if (same == nullptr || (same->backup && !server.backup)) {
        Node& node = same != nullptr ? *same : pool.add(line.words[1], line.place);
        server.id = node.id;
        node = server;
    } else if (!server.backup) {
        // One address makes one chain of points, however often it is listed.
        same->weight = std::max(same->weight, server.weight);
        same->failed = same->failed && server.failed;
    }
}

Scenario read(const SourceInput& input) {
    const NginxConfiguration configuration = parseNginx(input);
    std::vector<PoolName> names;
    names.reserve(configuration.upstreams.size());
    std::set<std::string_view> httpNames;
    for (const NginxUpstream& upstream : configuration.upstreams) {
        if (!upstream.inStream) {
            httpNames.insert(upstream.name);
        }
    }
    for (const NginxUpstream& upstream : configuration.upstreams) {
        const bool isShared = upstream.inStream && httpNames.contains(upstream.name);
        names.push_back({.name = (isShared ? "stream/" : "") + upstream.name,
                         .isHashed = isConsistent(methodOf(upstream))});
    }
    const auto refuseMissing = [](const std::optional<NginxDirective>& include) {
        if (include) {
            throw Problem(Fault::MissingInclude, include->place, {include->words.back()});
        }
    };
    if (names.empty()) {
        refuseMissing(configuration.missing);
        throw Problem(Fault::NoPool, {}, {"upstream"});
    }
    const NginxUpstream& upstream = configuration.upstreams[choosePool(names, input.pool)];
    refuseMissing(upstream.missing);
    for (const NginxDirective& directive : upstream.directives) {
        // Without its semicolon, a directive would swallow the server on the next line.
        if (std::ranges::count(std::span(directive.words).subspan(1), "server") > 0 &&
            directive.words.size() > 3) {
            throw Problem(Fault::Expected, directive.place, {";"});
        }
    }
    const NginxDirective* method = methodOf(upstream);
    if (!isConsistent(method)) {
        throw Problem(Fault::NotConsistent, method != nullptr ? method->place : upstream.place,
                      {upstream.name, method != nullptr ? method->words.front() : "round robin",
                       "hash KEY consistent;"});
    }
    PoolBuilder pool("nginx");
    for (const NginxDirective& directive : upstream.directives) {
        if (const std::string& name = directive.words.front(); name == "server") {
            addServer(pool, directive);
        } else if (isAmong(name, {"state", "upsync", "jdomain"})) {
            throw Problem(Fault::NeedsAddresses, directive.place, {name});
        } else if (name == "sticky") {
            pool.noteUnmodelled(name);
        }
    }
    return std::move(pool).finish(upstream.place);
}

} // namespace

SourceFormat nginxFormat() {
    return {.name = "nginx", .recognises = recognises, .read = read};
}

} // namespace ringscope
