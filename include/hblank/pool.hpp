#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "hblank/vram.hpp"

// Sprites that come and go, such as bullets. A pool uses each sprite again, so it adds only as many as show at once.
namespace hblank {

/// Its sprites last as long as the ROM or scene that made it, whoever spawns them.
class SpritePool {
public:
    /// Makes `count` sprites at once. Any more are made when they are needed, in front of others of their depth.
    SpritePool(Vram& vram, Tileset& tileset, int count = 0);

    /// A hidden sprite whose registers and name each new one starts with. Its pivot starts in the middle.
    Sprite& model() const;

    Sprite& spawn(Fixed x, Fixed y);
    /// An Error unless it is one of sprites().
    void remove(Sprite& sprite);
    /// Removes each for which `test(sprite)` is true. The test may spawn and remove.
    void remove_if(const std::function<bool(Sprite&)>& test);
    void clear();

    /// Those that are out, from the oldest. Spawning or removing ends the span.
    std::span<Sprite* const> sprites() const;
    int count() const { return static_cast<int>(sprites().size()); }
    /// The oldest that shares a pixel with the sprite, or null.
    Sprite* touching(const Sprite& other) const;
    /// Numbers the pool's sprites from 0, for keeping data beside them. An Error for any other sprite.
    int slot(const Sprite& sprite) const;

private:
    void grow();
    /// Where that spawn is in live_ or, if it is gone, the next.
    std::ptrdiff_t place_of(std::uint64_t spawn) const;

    Sprite* model_;
    Lifetime lifetime_;
    std::vector<Sprite*> all_;  ///< In order of id.
    std::vector<Sprite*> live_;
    std::vector<Sprite*> free_;
    std::vector<std::uint64_t> spawned_;  ///< By slot: which spawn it was, from 1. 0 while it is free.
    std::uint64_t spawns_ = 0;
};

/// Derive from it to give each sprite of a Pool fields of your own.
struct Actor {
    Sprite* sprite = nullptr;
};

/// A SpritePool with a T beside each sprite:
///
///     struct Shot : hblank::Actor { double speed = 0; };
///     shots.spawn(x, y).speed = 4;
///     shots.keep([](Shot& shot) { return (shot.sprite->y -= shot.speed) > 0; });
template <class T = Actor>
class Pool {
public:
    Pool(Vram& vram, Tileset& tileset, int count = 0) : pool_(vram, tileset, count), actors_(count > 0 ? count : 0) {}

    Sprite& model() const { return pool_.model(); }

    /// With T's fields at their defaults.
    T& spawn(Fixed x, Fixed y) {
        Sprite& sprite = pool_.spawn(x, y);
        while (std::ssize(actors_) <= pool_.slot(sprite)) actors_.emplace_back();
        T& actor = of(sprite) = T{};
        actor.sprite = &sprite;
        return actor;
    }
    void remove(T& actor) { pool_.remove(*actor.sprite); }
    /// Removes each for which `lives(actor)` is false. This and each() may spawn and remove.
    template <class Test>
    void keep(Test lives) {
        pool_.remove_if([&](Sprite& sprite) { return !lives(of(sprite)); });
    }
    /// Calls `visit(actor)` for each, from the oldest.
    template <class Visit>
    void each(Visit visit) {
        keep([&](T& actor) { return visit(actor), true; });
    }
    void clear() { pool_.clear(); }

    std::span<Sprite* const> sprites() const { return pool_.sprites(); }
    int count() const { return pool_.count(); }
    T& of(const Sprite& sprite) { return actors_.at(pool_.slot(sprite)); }
    const T& of(const Sprite& sprite) const { return actors_.at(pool_.slot(sprite)); }
    T* touching(const Sprite& other) {
        const Sprite* sprite = pool_.touching(other);
        return sprite != nullptr ? &of(*sprite) : nullptr;
    }

private:
    SpritePool pool_;
    std::deque<T> actors_;
};

}  // namespace hblank
