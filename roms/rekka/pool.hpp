#pragma once

#include <span>
#include <string>
#include <vector>

#include <hblank/collision.hpp>

#include "art.hpp"
#include "field.hpp"

namespace rekka {

struct Actor {
    hblank::Sprite* sprite = nullptr;
    Vec at = {};
    Vec velocity = {};
    int age = 0;
};

inline hblank::Sprite& add_hidden_sprite(hblank::Vram& vram, hblank::Tileset& sheet, std::string name, int tile = 0) {
    hblank::Sprite& sprite = vram.add_sprite(sheet, tile);
    sprite.name = std::move(name);
    sprite.visible = false;
    sprite.depth = sprite_depth;
    sprite.center_pivot();
    return sprite;
}

/// A fixed number of actors of type T, each with its own sprite. Later pools are drawn in front.
template <class T>
class Pool {
public:
    Pool(hblank::Vram& vram, hblank::Tileset& sheet, const std::string& name, int size)
        : first_id_(vram.sprites().count()), actors_(size) {
        live_.reserve(size);
        for (T& actor : actors_) actor.sprite = &add_hidden_sprite(vram, sheet, name);
        for (int slot = size - 1; slot >= 0; --slot) free_.push_back(actors_[slot].sprite);
    }

    /// Null if all are in use.
    T* spawn(Vec at, Vec velocity, int tile) {
        if (free_.empty()) return nullptr;
        hblank::Sprite* sprite = live_.emplace_back(free_.back());
        free_.pop_back();
        T& actor = of(*sprite) = T{};
        static_cast<Actor&>(actor) = {sprite, at, velocity};
        sprite->visible = true;
        sprite->tile = tile;
        sprite->move_to(at.x, at.y);
        return &actor;
    }

    /// Hides those for which `lives(actor)` is false. It must not spawn into this pool.
    template <class Test>
    void keep(Test lives) {
        std::erase_if(live_, [&](hblank::Sprite* sprite) {
            if (lives(of(*sprite))) return false;
            sprite->visible = false;
            free_.push_back(sprite);
            return true;
        });
    }

    /// Moves each by its velocity, then does as keep().
    template <class Test>
    void step(Test lives) {
        keep([&](T& actor) {
            actor.at += actor.velocity;
            actor.sprite->move_to(actor.at.x, actor.at.y);
            ++actor.age;
            return lives(actor);
        });
    }

    void clear() {
        keep([](const T&) { return false; });
    }

    /// The first that shares a pixel with the sprite, or null. The PPU is asked only about those within `reach`.
    T* touching(const hblank::Sprite& other, double reach) {
        const Vec there{other.x, other.y};
        for (const hblank::Sprite* sprite : live_) {
            T& actor = of(*sprite);
            const bool close = std::abs(actor.at.x - there.x) < reach && std::abs(actor.at.y - there.y) < reach;
            if (close && hblank::touches(*sprite, other)) return &actor;
        }
        return nullptr;
    }

    std::span<hblank::Sprite* const> sprites() const { return live_; }
    int count() const { return static_cast<int>(live_.size()); }
    T& of(const hblank::Sprite& sprite) { return actors_[sprite.id() - first_id_]; }
    const T& of(const hblank::Sprite& sprite) const { return actors_[sprite.id() - first_id_]; }

private:
    int first_id_;
    std::vector<T> actors_;
    std::vector<hblank::Sprite*> live_;
    std::vector<hblank::Sprite*> free_;
};

}  // namespace rekka
