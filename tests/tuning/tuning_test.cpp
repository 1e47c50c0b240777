#include <doctest/doctest.h>

#include <filesystem>

#include "debugger/bench.hpp"
#include "effects/periods.hpp"
#include "sources/reloader.hpp"
#include "support/command.hpp"
#include "support/files.hpp"
#include "support/pictures.hpp"
#include "tuning/tuning_view.hpp"

namespace hblank::test {
namespace {

using Texts = std::vector<std::string>;

struct Art : TempFolder {
    Art() {
        for (const char* name : {"falls/falls.aseprite", "falls/falls.toml", "strips/mask.png", "caves/level1.tmx",
                                 "caves/tiles.tsx", "caves/tiles.png"})
            write(Path(name).filename().string(), contents(source_path(std::string("assets/") + name)));
    }

    Canvas render(const std::string& source, int frame) const {
        const Outcome outcome =
            run_hblank({"render", *this / source, "--frame", std::to_string(frame), "-o", *this / "shot.png"});
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
        return read_png(*this / "shot.png");
    }
};

/// A window as `hblank run` makes it, with the tuning view open.
struct Studio {
    explicit Studio(SourceOptions options) : reloader(in_window(std::move(options))) { key(SDLK_t); }

    void key(SDL_Keycode code) {
        bench.press(code);
        bench.wait(4);
    }

    void click(const std::string& control) {
        bench.click(control);
        bench.wait(3);
    }

    /// At so much of the way across it.
    void click(const std::string& control, double share) {
        const Rect place = bench.place_of(control);
        bench.click(Point{place.x + static_cast<int>(share * place.width), place.y + 6});
        bench.wait(3);
    }

    void add(const std::string& effect) {
        click("add");
        click("item " + effect);
    }

    void wait_until(const std::function<bool()>& holds) {
        REQUIRE(eventually([&] { return bench.wait(), holds(); }));
    }

    void check_picture_is_that_of(const Art& art, const std::string& source) {
        const Rom& shown = rom();
        check_picture(shown.picture(), art.render(source, shown.frame() - 1), "tuned");
    }

    const SourceOptions& setup() const { return tuner.draft().setup; }
    Rom& rom() { return bench.player.transport().rom(); }

    static SourceOptions in_window(SourceOptions options) {
        options.in_window = true;
        return options;
    }

    Tools tools() {
        Tools made = developer_tools(&tuner);
        made.make_tuning_view = [this](SdlWindow& in, Transport& its) { return make_tuning_view(in, its, tuner); };
        return made;
    }

    Reloader reloader;
    std::shared_ptr<Console> first = reloader.open_now();
    Tuner tuner{reloader};
    Bench bench{first, {}, tools()};
};

TEST_CASE("effects are added, moved, switched off and removed, and each step can be undone") {
    const Art art;
    Studio studio({.source = art / "mask.png"});
    studio.add("wave");
    studio.add("gradient");
    CHECK(studio.setup().effects == Texts{"wave", "gradient"});
    studio.click("effect 1 earlier");
    CHECK(studio.rom().effects().front().effect->effect_name() == "gradient");
    studio.click("effect 1 on");
    CHECK(studio.setup().effects == Texts{"gradient", "wave:strength=0"});
    studio.click("effect 0 remove");
    CHECK(studio.setup().effects == Texts{"wave:strength=0"});
    studio.key(SDLK_z);
    studio.key(SDLK_z);
    CHECK(studio.setup().effects == Texts{"gradient", "wave"});
    studio.key(SDLK_y);
    CHECK(studio.rom().effects().back().effect->strength == 0);
    for (int i = 0; i < 6; ++i) studio.key(SDLK_z);
    CHECK(studio.rom().effects().empty());
    CHECK_FALSE(studio.tuner.draft().unsaved());
}

TEST_CASE("what is saved renders as the window shows it") {
    const Art art;
    Studio studio({.source = art / "falls.aseprite"});
    studio.add("cycle");
    studio.click("effect 0 layer");
    studio.click("item water");
    studio.click("effect 0 range", 3.5 / 24);
    studio.click("slider last", 0.06);
    studio.click("slider bank.opacity", 0.5);
    studio.click("slider fireflies.blend");
    studio.click("item add");
    CHECK(studio.setup().effects.at(0).starts_with("cycle:first=3,last="));
    CHECK(studio.setup().effects.at(0).ends_with(",plane=water"));
    CHECK(studio.rom().find_plane("bank").opacity < 0.6);
    CHECK(studio.rom().find_plane("fireflies").blend == Blend::add);

    const std::string other_setup = contents(art / "falls.toml");
    studio.key(SDLK_s);
    CHECK(contents(art / "falls.toml") == other_setup);
    CHECK_FALSE(studio.tuner.draft().unsaved());
    studio.check_picture_is_that_of(art, "falls-1.toml");

    // It goes on with that file, and the steps are still there.
    studio.wait_until([&] { return !studio.tuner.busy(); });
    studio.key(SDLK_z);
    studio.key(SDLK_z);
    CHECK(studio.rom().find_plane("bank").opacity == 1);
    studio.key(SDLK_s);
    CHECK_FALSE(has(contents(art / "falls-1.toml"), "opacity"));
}

TEST_CASE("a speed snaps to one that loops") {
    const Art art;
    Studio studio({.source = art / "mask.png", .effects = {"wave", "haze"}});
    for (const double share : {0.613, 0.777, 0.29}) {
        const Texts before = studio.setup().effects;
        studio.click("slider speed", share);
        CHECK(studio.setup().effects != before);
        CHECK(loop_length(periods_of(studio.rom())));
    }
}

TEST_CASE("a change that cannot be made leaves all as it was") {
    const Art art;
    Studio studio({.source = art / "mask.png", .effects = {"cycle:last=8"}});
    studio.click("slider last", 0.9);
    CHECK(studio.setup().effects == Texts{"cycle:last=8"});
    CHECK(studio.bench.player.tuning());
}

TEST_CASE("a map is exported at the size that it was tuned at") {
    const Art art;
    Studio studio({.source = art / "level1.tmx", .effects = {"wave"}, .scale = 2});
    studio.key(SDLK_e);
    studio.wait_until([&] { return !studio.tuner.exporting(); });
    CHECK(load_image(art / "level1-1.gif").size == Size{512, 480});
    studio.key(SDLK_s);
    CHECK(art.render("level1.toml", 0).size() == Size{512, 480});
}

TEST_CASE("unsaved tuning is kept") {
    const Art art;
    const std::string original = contents(art / "falls.toml");
    std::optional<Studio> studio(SourceOptions{.source = art / "falls.toml"});
    studio->click("effect 2 remove");
    const auto is_kept = [&] { return std::filesystem::exists(art / "falls-unsaved-1.toml"); };

    SUBCASE("at the end") {
        studio.reset();
        CHECK(contents(art / "falls.toml") == original);
    }
    SUBCASE("when another file is dropped") {
        studio->tuner.open(art / "mask.png");
        studio->wait_until(is_kept);
        studio->tuner.open(art / "falls.toml");
        studio->wait_until([&] { return studio->tuner.name() == "falls.toml"; });
        CHECK(studio->rom().effects().back().effect->effect_name() == "cycle");
        CHECK(studio->setup().effects.size() == 4);
    }
    SUBCASE("when the set-up is edited") {
        art.write("falls.toml", "version = 1\nsources = ['falls.aseprite']\n");
        studio->wait_until(is_kept);
        CHECK(studio->rom().effects().empty());
    }
    const std::string kept = contents(art / "falls-unsaved-1.toml");
    CHECK(has(kept, "reflection"));
    CHECK_FALSE(has(kept, "haze"));
}

TEST_CASE("tuning outlasts a save of the art, and the debugger's sliders are part of it") {
    const Art art;
    Studio studio({.source = art / "mask.png"});
    studio.add("wave");
    art.write("mask.png", contents(art / "tiles.png"));
    studio.wait_until([&] { return studio.rom().width() == 96; });
    CHECK(studio.rom().effects().size() == 1);

    studio.key(SDLK_F1);
    studio.key(SDLK_8);
    studio.click("slider amplitude", 0.9);
    studio.key(SDLK_F1);
    CHECK(has(studio.setup().effects.at(0), "amplitude="));
    studio.key(SDLK_s);
    studio.check_picture_is_that_of(art, "mask.toml");
}

TEST_CASE("looking writes nothing, and a ROM has no tuning view") {
    const Art art;
    const Texts before = art.names();
    CHECK(Studio({.source = art / "level1.tmx", .effects = {"wave:speed=1.234567"}}).bench.player.tuning());
    CHECK(art.names() == before);
    CHECK_FALSE(Studio({.source = "wave"}).bench.player.tuning());
}

}  // namespace
}  // namespace hblank::test
