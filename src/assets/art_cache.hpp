#pragma once

#include <map>

#include "hblank/vram.hpp"

namespace hblank::assets {

/// Art in video memory, by what it was made from. It forgets what has ended with its scene.
template <class Key>
class ArtCache {
public:
    /// What is known by that key, or else what `make()` gives. It lasts at least as long as what is being added now.
    template <class Make>
    auto& get(const Key& key, const Make& make) {
        const auto known = entries_.find(key);
        if (known == entries_.end() || known->second.lifetime.expired()) return put(key, make());
        VideoObject& art = *known->second.art;
        art.vram().share(art);
        return static_cast<decltype(make())>(art);
    }

    template <class Art>
    Art& put(const Key& key, Art& art) {
        if (entries_.size() >= next_sweep_) {
            std::erase_if(entries_, [](const auto& entry) { return entry.second.lifetime.expired(); });
            next_sweep_ = 2 * entries_.size() + 1;
        }
        entries_[key] = {&art, art.lifetime()};
        return art;
    }

private:
    struct Entry {
        VideoObject* art = nullptr;
        Lifetime lifetime;
    };

    std::map<Key, Entry> entries_;
    std::size_t next_sweep_ = 0;
};

}  // namespace hblank::assets
