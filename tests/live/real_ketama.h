#pragma once

#include <libmemcached/memcached.h>

#include <memory>
#include <string>
#include <string_view>

namespace ringscope::testing {

// libmemcached itself, in its weighted ketama mode. It never connects, and it aborts above 100 servers.
class RealKetama {
public:
    RealKetama();

    void add(const std::string& host, std::uint16_t port, std::uint32_t weight);

    // The server's place in the order of adding.
    [[nodiscard]] std::size_t serverOf(std::string_view key) const {
        return memcached_generate_hash(client_.get(), key.data(),
                                       key.size()); // NOLINT(*-stringview-data-usage)
    }

private:
    std::unique_ptr<memcached_st, decltype(&memcached_free)> client_;
};

} // namespace ringscope::testing
