#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>

#include "export/formats/png.hpp"
#include "support/command.hpp"
#include "support/pictures.hpp"
#include "support/test_art.hpp"
#include "support/workshop.hpp"

namespace hblank::test {

namespace {

/// `hblank render art.png`, in a folder of its own.
struct Render {
    Render() { write_png(folder / "art.png", pixel_art({64, 48}, 200)); }

    static Words command(Words options) {
        options.insert(options.begin(), {hblank_program(), "render", "art.png"});
        return options;
    }
    Outcome operator()(const Words& options) const { return run(command(options), here); }

    TempFolder folder;
    CommandOptions here{.folder = folder.path().string()};
};

}  // namespace

TEST_CASE("render makes a sheet from a picture in one command, and prints the size of its cells") {
    const Render render;
    const Outcome outcome = render({"--effect", "wave", "--sheet", "--fps", "10", "--scale", "2", "-o", "sheet.png"});
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    CHECK(has(outcome.out, "12 cells of 188x156"));
    CHECK(read_png(render.folder / "sheet.png").size() == Size{3 * 188, 4 * 156});
}

TEST_CASE("render gives the CRT look room, and widens Famicom pixels") {
    const Render render;
    CHECK(render({"--crt", "--famicom-pixels", "-o", "a.png"}).status == 0);
    CHECK(read_png(render.folder / "a.png").size() == Size{219, 144});
}

TEST_CASE("render names the option at fault, with exit code 2") {
    const Render render;
    const std::vector<std::pair<Words, std::string>> cases{
        {{"-o", "a.jpg"}, ".gif, .webp"},
        {{"-o", "a.gif", "--sheet"}, "--sheet"},
        {{"-o", "a.png", "--frame", "1", "--frames", "1..2"}, "not both"},
        {{"-o", "a.gif", "--frames", "0..2000000000"}, "--frames"},
        {{"-o", "a.gif", "--fps", "0"}, "--fps"},
        {{"-o", "a.png", "--pad", "wide"}, "auto"},
        {{"-o", "a.png", "--crt", "--scale", "1"}, "--scale"}};
    for (const auto& [options, named] : cases) {
        const Outcome outcome = render(options);
        CHECK_MESSAGE(outcome.status == 2, outcome.err);
        CHECK_MESSAGE(has(outcome.err, named), outcome.err);
    }
    CHECK(render.folder.names() == Words{"art.png"});
}

TEST_CASE("render replaces neither its picture nor a picture that its map uses") {
    const Render render;
    const std::string art = contents(render.folder / "art.png");
    render.folder.write("map.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <imagelayer name="sky"><image source="art.png"/></imagelayer></map>)");
    for (const std::string source : {"art.png", "map.tmx"}) {
        const Outcome outcome = run_hblank({"render", source, "--effect", "wave", "-o", "art.png"}, render.here);
        CHECK(outcome.status == 1);
        CHECK_MESSAGE(has(outcome.err, "would replace the input"), outcome.err);
    }
    CHECK(contents(render.folder / "art.png") == art);
}

TEST_CASE("render says so when ffmpeg is missing or fails") {
    Render render;
    render.here.environment = {{"PATH", render.folder / "bin"}};
    CHECK(has(render({"-o", "a.mp4"}).err, "a.mp4: video needs ffmpeg"));

    std::filesystem::permissions(render.folder.write("bin/ffmpeg", "#!/bin/sh\necho Unknown encoder >&2\nexit 8\n"),
                                 std::filesystem::perms::owner_all);
    const Outcome outcome = render({"--effect", "wave", "-o", "a.mp4"});
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "code 8: Unknown encoder"));
    CHECK(render.folder.names() == Words{"art.png", "bin"});
}

TEST_CASE("the earlier video stays if ffmpeg is killed, writes nothing or removes its file") {
    Render render;
    render.here.environment = {{"PATH", render.folder / "bin:/usr/bin:/bin"}};
    render.folder.write("a.mp4", "earlier");
    for (const std::string end : {"echo half >\"$file\"; kill -9 $$", "exit 0", "rm \"$file\""}) {
        const std::string script = "#!/bin/sh\nfor word; do file=${word#file:}; done\ncat >/dev/null\n" + end;
        std::filesystem::permissions(render.folder.write("bin/ffmpeg", script), std::filesystem::perms::owner_all);
        CHECK(render({"--effect", "wave", "-o", "a.mp4"}).status == 1);
        CHECK(contents(render.folder / "a.mp4") == "earlier");
        CHECK(render.folder.names() == Words{"a.mp4", "art.png", "bin"});
    }
}

TEST_CASE("an interrupted render leaves the earlier file whole, and nothing else") {
    for (const int signal : {SIGINT, SIGTERM}) {
        const Render render;
        render.folder.write("out.gif", "earlier");
        Process process(Render::command({"--effect", "wave", "--frames", "0..999999", "-o", "out.gif"}), render.here);
        const auto writing = [&] {
            const Words names = render.folder.names();
            return names.size() == 3 && std::filesystem::file_size(render.folder / names.front()) > 0;
        };
        REQUIRE(eventually(writing));
        process.signal(signal);
        CHECK(process.wait().status == 128 + signal);
        CHECK(contents(render.folder / "out.gif") == "earlier");
        CHECK(render.folder.names() == Words{"art.png", "out.gif"});
    }
}

TEST_CASE("interrupted numbered PNGs leave the earlier ones as they were, and nothing else") {
    const Render render;
    render.folder.write("0.png", "earlier");
    Process process(Render::command({"--effect", "wave", "--frames", "0..99999", "-o", "%d.png"}), render.here);
    const auto holds_three = [&](const std::string& name) {
        return std::filesystem::exists(render.folder / (name + "/2"));
    };
    REQUIRE(eventually([&] { return std::ranges::any_of(render.folder.names(), holds_three); }));
    process.signal(SIGINT);
    CHECK(process.wait().status == 128 + SIGINT);
    CHECK(contents(render.folder / "0.png") == "earlier");
    CHECK(render.folder.names() == Words{"0.png", "art.png"});
}

TEST_CASE("an interrupted render ends its ffmpeg, which could write the file again") {
    Render render;
    render.here.environment = {{"PATH", render.folder / "bin:/usr/bin:/bin"}};
    std::filesystem::permissions(
        render.folder.write("bin/ffmpeg",
                            "#!/bin/sh\nhead -c 1 >/dev/null\necho $$ >bin/new\nmv bin/new bin/id\nexec sleep 20\n"),
        std::filesystem::perms::owner_all);
    Process process(Render::command({"--effect", "wave", "-o", "out.mp4"}), render.here);
    REQUIRE(eventually([&] { return std::filesystem::exists(render.folder / "bin/id"); }));
    process.signal(SIGTERM);
    CHECK(process.wait().status == 128 + SIGTERM);
    CHECK(run({"sh", "-c", "kill -0 $(cat bin/id)"}, render.here).status != 0);
    CHECK(render.folder.names() == Words{"art.png", "bin"});
}

TEST_CASE("a render that runs out of room says so, and leaves the earlier file whole") {
    const Render render;
    for (const std::string name : {"out.gif", "out.png", "out.mkv"}) {
        render.folder.write(name, "earlier");
        Words command = Render::command({"--effect", "wave", "--frame", "0", "--scale", "2", "-o", name});
        command.insert(command.begin(), {"prlimit", "--fsize=1000"});
        const Outcome outcome = run(command, render.here);
        CHECK(outcome.status == 1);
        CHECK_MESSAGE((has(outcome.err, name + ": ") && has(outcome.err, "File too large")), outcome.err);
        CHECK(contents(render.folder / name) == "earlier");
    }
    CHECK(render.folder.names().size() == 4);
}

}  // namespace hblank::test

TEST_CASE("--line runs nothing of the lines below it") {
    const Workshop shop;
    shop.write("a.cpp", rom_source("void on_hblank(int line) override { if (frame() == 2 && line == 9) throw 1; }"));
    CHECK(shop.hblank({"render", "a.cpp", "--frame", "2", "--line", "8", "-o", "a.png"}).status == 0);
    CHECK(shop.hblank({"render", "a.cpp", "--frame", "2", "--line", "9", "-o", "a.png"}).status == 1);
}
