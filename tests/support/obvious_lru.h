#pragma once

#include <cstdint>
#include <list>
#include <unordered_map>

namespace ringscope::obvious {

// The LRU cache of every textbook: a list in order of use, and a hash map into it.
template <typename Value>
class Lru {
public:
    using Key = std::uint32_t;

    void resize(double room) {
        room_ = room;
        while (static_cast<double>(order_.size()) > room_) {
            erase(order_.back().first);
        }
    }

    // Null if it is not there. Otherwise it is now the most recently used.
    Value* use(Key key) {
        const auto found = places_.find(key);
        if (found == places_.end()) {
            return nullptr;
        }
        order_.splice(order_.begin(), order_, found->second);
        return &found->second->second;
    }

    void put(Key key, Value value) {
        if (Value* held = use(key)) {
            *held = value;
            return;
        }
        order_.emplace_front(key, value);
        places_[key] = order_.begin();
        resize(room_);
    }

    void erase(Key key) {
        if (const auto found = places_.find(key); found != places_.end()) {
            order_.erase(found->second);
            places_.erase(found);
        }
    }

private:
    using Order = std::list<std::pair<Key, Value>>;

    double room_ = 0;
    Order order_;
    std::unordered_map<Key, typename Order::iterator> places_;
};

} // namespace ringscope::obvious
