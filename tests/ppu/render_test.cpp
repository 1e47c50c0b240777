#include <hwy/targets.h>

#include <algorithm>
#include <cstdlib>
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
            if (target >= HWY_EMU128 && seed > 8) continue;  // As a rule, those are the sampler itself.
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
