#include <hwy/targets.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>

#include "ppu/fixtures.hpp"
#include "ppu/render/workspace.hpp"
#include "support/random_scene.hpp"

namespace hblank::test {
namespace {

/// Enough for cached maps to come into use, in the second frame, and then be written to.
constexpr int frames_drawn = 4;

std::uint32_t scene_count() {
    const char* given = std::getenv("HBLANK_RANDOM_SCENES");
    return given == nullptr ? 400 : static_cast<std::uint32_t>(std::stoul(given));
}

std::vector<Color> run(RandomScene& scene) {
    std::vector<Color> pixels;
    for (int frame = 0; frame < frames_drawn; ++frame) {
        scene.vblank();
        scene.ppu.draw_frame();
        for (int y = 0; y < scene.ppu.height(); ++y) {
            pixels.insert(pixels.end(), scene.ppu.picture().row(y).begin(), scene.ppu.picture().row(y).end());
        }
    }
    return pixels;
}

TEST_CASE("every CPU target draws random scenes as the sampler defines them, observed or not") {
    std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    std::string names;
    for (const std::int64_t target : targets) names += std::string(" ") + hwy::TargetName(target);
    MESSAGE("targets:", names);

    for (std::uint32_t seed = 0; seed < scene_count(); ++seed) {
        CAPTURE(seed);
        RandomScene observed(seed);
        SamplerCheck check(observed.ppu);
        observed.ppu.set_observer(&check);
        const std::vector<Color> expected = run(observed);
        REQUIRE_MESSAGE(check.wrong == 0, check.first_wrong);

        for (const std::int64_t target : targets) {
            INFO(std::string(hwy::TargetName(target)));
            hwy::SetSupportedTargetsForTest(target);
            RandomScene scene(seed);
            const bool same = run(scene) == expected;
            hwy::SetSupportedTargetsForTest(0);
            REQUIRE(same);
        }
    }
}

TEST_CASE("a CPU with byte permutes gets the kernels that use them, whatever newer targets Highway knows") {
    const std::int64_t supported = hwy::SupportedTargets();
    if ((supported & HWY_TARGETS & HWY_AVX2) == 0 || (supported & HWY_AVX3_DL) == 0) return;
    const auto chosen_among = [](std::int64_t targets) {
        hwy::SetSupportedTargetsForTest(targets);
        const LineKernel kernel = choose_line_kernel();
        hwy::SetSupportedTargetsForTest(0);
        return kernel;
    };
    const std::int64_t up_to_avx2 = supported & -HWY_AVX2;
    const LineKernel with_permutes = chosen_among(up_to_avx2 | HWY_AVX3_DL);
    CHECK((with_permutes != chosen_among(up_to_avx2)));
    CHECK((with_permutes == chosen_among(supported)));
}

TEST_CASE("every blend mode is drawn as blend() defines it, for every pair of levels") {
    Ppu ppu({256, 256});
    Image across{.size = {256, 1}};
    for (int level = 0; level < 256; ++level) across.colors.push_back(rgb(level, 255 - level, level ^ 85));
    ppu.add_plane(ppu.add_bitmap(across));
    Plane& front = ppu.add_plane(ppu.add_bitmap({.size = {1, 256}, .colors = across.colors}));
    for (int mode = 0; mode <= static_cast<int>(Blend::exclusion) + 1; ++mode) {
        front.blend = static_cast<Blend>(mode);
        ppu.draw_frame();
        int wrong = 0;
        for (int i = 0; i < 256 * 256; ++i) {
            const Color expected = blend(across.colors[i % 256], across.colors[i / 256], front.blend);
            wrong += ppu.picture().at(i % 256, i / 256) == expected ? 0 : 1;
        }
        CHECK_MESSAGE(wrong == 0, "mode ", mode);
    }
}

TEST_CASE("random scenes show a variety of colours, so that comparing them means something") {
    int varied = 0;
    for (std::uint32_t seed = 0; seed < 100; ++seed) {
        RandomScene scene(seed);
        std::set<std::uint32_t> colors;
        for (const Color color : run(scene)) colors.insert(std::bit_cast<std::uint32_t>(color));
        varied += colors.size() > 20 ? 1 : 0;
    }
    CHECK(varied > 80);
}

TEST_CASE("skipping some lines does not change the lines that are drawn") {
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        RandomScene whole(seed);
        RandomScene skipping(seed);
        for (int step = 0; step < frames_drawn * whole.ppu.height(); ++step) {
            const int line = whole.ppu.line();
            whole.ppu.draw_line();
            if ((step + seed) % 5 < 2) {
                skipping.ppu.skip_line();
                continue;
            }
            skipping.ppu.draw_line();
            REQUIRE(std::ranges::equal(whole.ppu.picture().row(line), skipping.ppu.picture().row(line)));
        }
    }
}

TEST_CASE("a cached map stays right through writes to its tiles and cells, and long after them") {
    Ppu ppu({40, 6});
    Bitmap& art = add_art(ppu, {"abcd", "ef.h"});
    TileMap& map = ppu.add_map(ppu.add_tileset(art, {{2, 2}}), {700, 200});
    map.fill({.tile = 0});
    ppu.add_plane(map).scroll_y = 397;
    ppu.add_handler("writes", [&](int line) {
        if (line != 2) return;
        if (ppu.frame() == 5) art.set(0, 1, 'z');
        if (ppu.frame() == 45) map.fill({.tile = 1, .flip_x = true});
        if (ppu.frame() % 7 == 0) map.set(ppu.frame() % 20, 0, -1);
        if (ppu.frame() == 85) map.set(3, 0, {.tile = 0, .priority = true});
    });
    SamplerCheck check(ppu);
    ppu.set_observer(&check);
    for (int frame = 0; frame < 90; ++frame) ppu.draw_frame();
    CHECK_MESSAGE(check.wrong == 0, check.first_wrong);
}

/// Runs the test once for each CPU target, for the PPUs that it makes.
void on_every_target(const std::function<void()>& test) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        INFO(std::string(hwy::TargetName(target)));
        hwy::SetSupportedTargetsForTest(target);
        test();
        hwy::SetSupportedTargetsForTest(0);
    }
}

/// It uses the whole of a palette in which entry 0 is clear, so that its colours are worth caching.
Bitmap& add_rich_art(Vram& vram, Size size) {
    Image image{.size = size};
    for (int i = 0; i < size.width * size.height; ++i)
        image.indices.push_back(static_cast<std::uint8_t>(1 + i * 7 % 255));
    image.indices[5] = 0;
    for (int i = 0; i < Palette::size; ++i) image.palette.push_back(rgb(i, i * 3 % 256, 255 - i, i == 0 ? 0 : 255));
    return vram.add_bitmap(image);
}

void check_frames(Ppu& ppu, int frames) {
    SamplerCheck check(ppu);
    ppu.set_observer(&check);
    for (int frame = 0; frame < frames; ++frame) ppu.draw_frame();
    ppu.set_observer(nullptr);
    CHECK_MESSAGE(check.wrong == 0, check.first_wrong);
}

/// `write` chooses what is written in the middle of frame 8.
void check_cache_after(int write) {
    CAPTURE(write);
    Ppu ppu({70, 4});
    Bitmap& art = add_rich_art(ppu, {80, 4});
    std::vector<Tile> tiles = cut_tiles(art, {{40, 2}});
    tiles[3].animation = 0;
    TileMap& map = ppu.add_map(ppu.add_tileset(tiles, {{"slow", {{3, 700}, {1, 700}}, write == 5}}), {2, 2},
                               std::array{0, 1, 2, 3});
    Plane& back = ppu.add_plane(map);
    Plane& front = ppu.add_plane(art);
    front.blend = Blend::add;
    Palette& other = ppu.add_palette(art.palette().colors());
    other.cycle(1, 255, 9);
    ppu.add_handler("writes", [&](int line) {
        back.scroll_x = 7 * ppu.frame() + line;
        front.scroll_x = -3 * ppu.frame();
        front.scroll_y = ppu.frame();
        if (write == 4 && ppu.frame() >= 8) front.palette_override = &other;
        if (line != 2 || ppu.frame() != 8) return;
        if (write == 0) art.palette()[8] = white;
        if (write == 1) art.set(9, 3, 0);
        if (write == 2) map.set(1, 1, -1);
        if (write == 3) map.set(0, 1, {.tile = 1, .priority = true});
    });
    check_frames(ppu, 20);
    if (write == 0) art.palette().cycle(0, 255, 1);
    check_frames(ppu, 70);
}

TEST_CASE("cached colours are right just after any write on any line, and once they come back into use") {
    on_every_target([] {
        for (int write = 0; write < 6; ++write) check_cache_after(write);
    });
}

TEST_CASE("more art than the colour caches hold is drawn rightly, before and after they are emptied") {
    Ppu ppu({256, 1});
    Plane& plane = ppu.add_plane(add_rich_art(ppu, {1024, 1024}));
    for (int n = 1; n < 5; ++n) add_rich_art(ppu, {1024 - n, 1024});
    ppu.add_handler("next", [&](int) { plane.source = &ppu.bitmaps()[ppu.frame() / 50 % 5]; });
    check_frames(ppu, 900);
}

TEST_CASE("columns of any width are drawn rightly wherever the plane wraps") {
    on_every_target([] {
        for (const int width : {1, 3, 8, 16}) {
            CAPTURE(width);
            Ppu ppu({260, 2});
            Plane& plane = ppu.add_plane(add_rich_art(ppu, {width == 3 ? 270 : 90 / width, 21}));
            plane.columns = &ppu.add_column_offsets(width);
            for (int i = 0; i < plane.columns->count(); ++i) plane.columns->set(i, i * 5 % 31 - 15.25);
            ppu.add_handler("scroll", [&](int line) {
                plane.scroll_x = 13 * ppu.frame() + line;
                plane.scroll_y = ppu.frame() * 1.25;
            });
            check_frames(ppu, 22);
        }
    });
}

TEST_CASE("the widest screen, with 64 planes and 1,024 sprites, is drawn as the sampler defines it") {
    Ppu ppu({limits::screen_side, 1});
    Bitmap& art = add_art(ppu, {"a.....b........c...", "..d......e......f.."});
    Tileset& tiles = ppu.add_tileset(art, {art.size()});
    for (int n = 0; n < 64; ++n) {
        Plane& plane = ppu.add_plane(art);
        plane.scale_x = 0.002 + n * 0.07;
        plane.angle = n % 3 * 20;
        plane.opacity = n % 2 == 0 ? 1 : 0.5;
    }
    for (int n = 0; n < 1024; ++n) {
        Sprite& sprite = ppu.add_sprite(tiles);
        sprite.x = n * 8;
        sprite.depth = n % 70;
    }
    SamplerCheck check(ppu);
    ppu.set_observer(&check);
    ppu.draw_frame();
    CHECK_MESSAGE(check.wrong == 0, check.first_wrong);
}

TEST_CASE("drawing into the caller's buffer keeps to its pitch and touches nothing between the rows") {
    for (const int width : {3, 64, 70}) {
        Ppu ppu({width, 2});
        ppu.add_plane(add_art(ppu, {"a", "b"}));
        const int pitch = width + 5;
        std::vector<Color> buffer(2 * pitch, white);
        ppu.draw_into(buffer.data(), pitch * 4);
        ppu.draw_frame();
        CHECK(std::count(buffer.begin(), buffer.begin() + width, letter('a')) == width);
        CHECK(std::count(buffer.begin() + pitch, buffer.end() - 5, letter('b')) == width);
        CHECK(std::ranges::count(buffer, white) == 10);
        CHECK_THROWS_AS(ppu.draw_into(buffer.data(), width * 4 - 4), Error);
    }
}

}  // namespace
}  // namespace hblank::test
