#include <doctest/doctest.h>

#include <algorithm>

#include "play.hpp"

namespace rekka {
namespace {

/// The mean relative luminance of part of the picture, from every third pixel.
double luminance(hblank::Picture picture, hblank::Rect area) {
    static const auto linear = [] {
        std::array<double, 256> table{};
        for (int value = 0; value < 256; ++value) table[value] = std::pow(value / 255.0, 2.2);
        return table;
    }();
    double sum = 0;
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x + y % 3; x < area.right(); x += 3, ++count) {
            const hblank::Color color = picture.at(x, y);
            sum += 0.2126 * linear[color.r] + 0.7152 * linear[color.g] + 0.0722 * linear[color.b];
        }
    }
    return sum / count;
}

/// A flash is a rise and a fall, each of a tenth of white's luminance or more.
class FlashMeter {
public:
    void add(double level) {
        darkest_ = std::min(darkest_, level);
        brightest_ = std::max(brightest_, level);
        const bool rose = direction_ <= 0 && level - darkest_ >= 0.1;
        const bool fell = direction_ >= 0 && brightest_ - level >= 0.1;
        if (rose || fell) {
            direction_ = rose ? 1 : -1;
            darkest_ = brightest_ = level;
            swings_.push_back(frame_);
            const auto recent = std::ranges::count_if(swings_, [&](int frame) { return frame > frame_ - second; });
            worst_ = std::max(worst_, static_cast<double>(recent) / 2);
        }
        ++frame_;
    }

    /// The most flashes in any one second.
    double worst() const { return worst_; }

private:
    std::vector<int> swings_;
    double darkest_ = 1;
    double brightest_ = 0;
    double worst_ = 0;
    int direction_ = 0;
    int frame_ = 0;
};

/// Over the whole field, and over each quarter of it.
template <class Keys>
double worst_flashes(Play& play, int frames, Keys keys) {
    constexpr int wide = field_width / 2;
    constexpr int high = field_height / 2;
    std::array<FlashMeter, 5> meters;
    for (int frame = 0; frame < frames; ++frame) {
        play.console.hold(keys(frame));
        play.console.step_frame();
        double whole = 0;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const double level = luminance(play.game.picture(), {quarter % 2 * wide, quarter / 2 * high, wide, high});
            meters[quarter].add(level);
            whole += level / 4;
        }
        meters.back().add(whole);
    }
    return std::ranges::max(meters, {}, &FlashMeter::worst).worst();
}

TEST_CASE("the flash meter counts a strobe added to the game") {
    Play play;
    hblank::Plane& ground = play.game.find_plane("ground");
    play.game.add_handler("strobe", [&](int) {
        ground.visible = false;
        play.game.backdrop = play.game.frame() % 12 < 6 ? hblank::black : hblank::rgb(0xA0A0A0);
    });
    CHECK(worst_flashes(play, 2 * second, [](int) { return hblank::Buttons{0}; }) == 5);
}

TEST_CASE("a whole round of self-play flashes no more than three times a second") {
    Play rehearsal;
    REQUIRE(rehearsal.skip_until([&] { return rehearsal.player.round > 0; }, 3 * minute));
    Play play;
    CHECK(worst_flashes(play, rehearsal.game.frame() + 7 * second, [](int) { return hblank::Buttons{0}; }) <= 3);
}

TEST_CASE("nor does bombing as fast as the key allows") {
    for (const char* stage : {"1", "4"}) {
        Play play(Settings{{"stage", stage}, {"bombs", "9"}});
        const auto hammer = [](int frame) { return bit(frame % 2 == 0 ? hblank::Button::a : hblank::Button::b); };
        CHECK(worst_flashes(play, 12 * second, hammer) <= 3);
        CHECK(play.player.bombs < 2);
    }
}

}  // namespace
}  // namespace rekka
