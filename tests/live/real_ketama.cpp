#include "tests/live/real_ketama.h"

#include <stdexcept>

namespace ringscope::testing {
namespace {

void require(memcached_return_t result) {
    if (result != MEMCACHED_SUCCESS) {
        throw std::runtime_error(memcached_strerror(nullptr, result));
    }
}

} // namespace

RealKetama::RealKetama() : client_(memcached_create(nullptr), memcached_free) {
    require(memcached_behavior_set(client_.get(), MEMCACHED_BEHAVIOR_KETAMA_WEIGHTED, 1));
}

void RealKetama::add(const std::string& host, std::uint16_t port, std::uint32_t weight) {
    require(memcached_server_add_with_weight(client_.get(), host.c_str(), port, weight));
}

} // namespace ringscope::testing
