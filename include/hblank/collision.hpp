#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hblank/vram.hpp"

// Two things touch where both have a pixel of art that is not clear, by the registers as they are now.
// Nothing need be drawn. Hidden sprites touch nothing. Pixels off the screen count like any others.
// It is an Error to mix two PPUs, or if a pair needs more than limits::collision_steps.
namespace hblank {

bool touches(const Sprite& a, const Sprite& b);

/// The plane need not be visible, and its windows do not count: a hidden plane can be a map of walls.
bool touches(const Sprite& sprite, const Plane& plane);

struct Contact {
    Sprite* a = nullptr;
    Sprite* b = nullptr;
};

/// Finds which pairs of sprites touch. Keep one, and it soon stops allocating.
/// A result holds until the next call, and is in the order of the ids of a, then b.
class Collisions {
public:
    /// Every pair, once, with the earlier sprite as `a`.
    std::span<const Contact> among(Vram& vram);
    /// Each of `first` (as `a`) against each of `second` (as `b`). None may be null.
    std::span<const Contact> between(std::span<Sprite* const> first, std::span<Sprite* const> second);

private:
    struct Box {
        std::int64_t left = 0, top = 0, right = 0, bottom = 0;
        Sprite* sprite = nullptr;
        bool second = false;
    };

    void add_box(Sprite& sprite, bool second);
    void test(const Box& a, const Box& b);
    void sweep(bool two_groups);
    std::span<const Contact> sorted_contacts();

    std::vector<Box> boxes_;
    std::vector<Contact> contacts_;
};

}  // namespace hblank
