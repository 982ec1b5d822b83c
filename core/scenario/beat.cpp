#include "core/scenario/beat.h"

#include <array>

namespace ringscope {
namespace {

template <typename Value, std::size_t Count>
constexpr std::array<Named<Value>, Count> inOrder(const char* const (&names)[Count]) {
    std::array<Named<Value>, Count> table{};
    for (std::size_t index = 0; index < Count; ++index) {
        table[index] = {.name = names[index], .value = static_cast<Value>(index)};
    }
    return table;
}

} // namespace

std::string_view textIn(const Text& text, const std::string& language) {
    for (const std::string& name : {language, std::string(), std::string("en")}) {
        if (const auto found = text.find(name); found != text.end()) {
            return found->second;
        }
    }
    return text.empty() ? std::string_view() : text.begin()->second;
}

std::span<const Named<Slip>> slips() {
    static constexpr auto table = inOrder<Slip>({"nearest_wins",
                                                 "range_after",
                                                 "modulo_moves_all",
                                                 "ring_balances_itself",
                                                 "vnodes_are_copies",
                                                 "more_vnodes_are_free",
                                                 "vnodes_cure_hot_key",
                                                 "ring_copies_data",
                                                 "return_is_harmless",
                                                 "untouched_keep_keys",
                                                 "any_hash_will_do",
                                                 "redis_is_a_ring",
                                                 "anticlockwise",
                                                 "no_wrap",
                                                 "everyone_inherits",
                                                 "zone_twice",
                                                 "wrong_order",
                                                 "modulo_moves_little",
                                                 "ring_moves_like_modulo",
                                                 "too_few_vnodes",
                                                 "too_low",
                                                 "too_high",
                                                 "none"});
    static_assert(table.back().value == Slip::None);
    return table;
}

std::span<const Named<Ask::Kind>> askKinds() {
    static constexpr auto table = inOrder<Ask::Kind>({"none", "owner", "replicas", "heirs", "givers", "range",
                                                      "estimate", "choice", "remedy", "try", "spoken"});
    static_assert(table.back().value == Ask::Kind::Spoken);
    return table;
}

std::span<const Named<Beat::View>> beatViews() {
    static constexpr auto table = inOrder<Beat::View>({"ring", "compare", "traffic"});
    return table;
}

std::span<const Named<Beat::Part>> beatParts() {
    static constexpr auto table = inOrder<Beat::Part>({"none", "moved", "peak", "load", "flows", "table",
                                                       "hits", "backend", "nodes", "errors", "hot_keys"});
    static_assert(table.back().value == Beat::Part::HotKeys);
    return table;
}

} // namespace ringscope
