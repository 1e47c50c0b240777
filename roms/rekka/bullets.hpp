#pragma once

#include "blasts.hpp"
#include "swarm.hpp"

namespace rekka {

/// Its tile in bullets.png. Each needle has sixteen, which turn through half a circle.
enum class Shape : std::uint8_t { needle = 0, gold_needle = 16, pink = 32, violet, gold, heavy };

/// The enemies' bullets, and the patterns that they are fired in.
class Bullets : public Swarm<> {
public:
    explicit Bullets(hblank::Rom& rom) : Swarm(rom, load_sheet(rom, "bullets", {12, 12}), 512) {}

    double pace = 1;  ///< Multiplies the speed of new bullets.

    /// `gap` is the angle between neighbours.
    void fan(Shape shape, Vec from, Vec velocity, int count = 1, double gap = 0) {
        for (int ray = 0; ray < count; ++ray) {
            const Vec turned = velocity.turned((ray - (count - 1) / 2.0) * gap);
            launch(from + turned * head_start, turned * pace,
                   static_cast<int>(shape) + (shape < Shape::pink ? needle_tile(turned) : 0));
        }
    }

    void ring(Shape shape, Vec from, Vec velocity, int count) { fan(shape, from, velocity, count, 1.0 / count); }

    void fly() {
        step([](const Mover& bullet) { return in_field(bullet.at, 6); });
    }

    /// Turns those above the line into sparks, and gives their number.
    int cancel(Blasts& blasts, double line = field_height * 2) {
        const int before = count();
        keep([&](const Mover& bullet) {
            if (bullet.at.y < line) blasts.spark(bullet.at, bullet.velocity * 0.3);
            return bullet.at.y >= line;
        });
        return before - count();
    }

private:
    static constexpr double head_start = 7;  ///< Frames, so that a ring does not hide whatever fired it.

    static int needle_tile(Vec velocity) {
        const auto match = [&](int tile) { return std::abs(velocity.dot({cosine(tile / 32.0), sine(tile / 32.0)})); };
        int best = 0;
        for (int tile = 1; tile < 16; ++tile) {
            if (match(tile) > match(best)) best = tile;
        }
        return best;
    }
};

}  // namespace rekka
