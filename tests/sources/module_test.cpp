#include <filesystem>
#include <fstream>

#include "sources/cpp/compiler.hpp"
#include "support/workshop.hpp"

using namespace hblank;
using namespace hblank::test;

TEST_CASE("a new ROM moves, and runs from any folder under any name") {
    const Workshop shop;
    const std::string name = on_windows ? "海 it's #1 %PATH% & so" : "海 it's \"a\" #1 $HOME";
    REQUIRE(shop.hblank({"new", name}).status == 0);
    CHECK(has(contents(shop.path() / name / "compile_flags.txt"), "-std=c++20\n-I"));

    const std::string source = shop / (name + "/" + name + ".cpp");
    const Workshop elsewhere;
    const Canvas first = elsewhere.render({source});
    CHECK(count_differences(first, elsewhere.render({source, "--frame", "20"})) > 1000);
    CHECK(count_differences(first, elsewhere.render({source, "--set", "ripple=0"})) > 1000);
    CHECK(has(elsewhere.hblank({"list", source}).out, "ripple=6"));
}

TEST_CASE("a changed header is compiled again even if its size and date are the same") {
    const Workshop shop;
    const std::string header = shop.write("my parts/#$ 色.hpp", "#define COLOR 0x110000\n");
    shop.write("a.cpp", colored_rom("COLOR", "#include \"my parts/#$ 色.hpp\""));
    CHECK(shop.corner({"a.cpp"}) == rgb(0x110000));
    const auto date = fs::last_write_time(header);
    shop.write("my parts/#$ 色.hpp", "#define COLOR 0x220000\n");
    fs::last_write_time(header, date);
    CHECK(shop.corner({"a.cpp"}) == rgb(0x220000));
}

TEST_CASE("CXX is honoured, an unchanged ROM is not compiled again, and other flags do not share its code") {
    const Workshop shop;
    const std::string compiler = shop.write("cxx", "#!/bin/sh\necho \"$@\" >> calls\n" + exec_compiler());
    fs::permissions(compiler, fs::perms::owner_all);
    shop.write("a.cpp", colored_rom("COLOR"));
    const auto color_with = [&](const std::string& cxx) {
        CommandOptions options = shop.options();
        options.environment["CXX"] = cxx;
        REQUIRE(run_hblank({"render", "a.cpp", "-o", "a.png"}, options).status == 0);
        return read_png(shop / "a.png").picture().at(0, 0);
    };
    CHECK(color_with("./cxx -DCOLOR=1") == rgb(1));
    fs::remove(shop / "calls");
    CHECK(color_with("./cxx -DCOLOR=1") == rgb(1));
    CHECK(contents(shop / "calls") == "-DCOLOR=1 --version\n");
    CHECK(color_with("./cxx -DCOLOR=2") == rgb(2));
}

TEST_CASE("a folder of sources is one ROM") {
    const Workshop shop;
    shop.write("game/main.cpp", colored_rom("shade()", "unsigned shade();"));
    CHECK(has(shop.hblank({"list", "game"}).err,
              on_windows ? "undefined reference to `shade()'" : "game: shade() is used but never defined"));
    shop.write("game/shade.cpp", "unsigned shade() { return 0x123456; }");
    CHECK(shop.corner({"game"}) == rgb(0x123456));
    shop.write("game/backup.cpp", colored_rom("0"));
    CHECK(has(shop.hblank({"list", "game"}).err, "A folder is one ROM"));
}

TEST_CASE("a source that is not a working ROM gets the cause") {
    const Workshop shop;
    shop.write("empty.cpp", "");
    shop.write("typo.cpp", rom_source("int x = nonsense;"));
    const Outcome typo = shop.hblank({"list", "typo.cpp"});
    CHECK(typo.status == 1);
    CHECK(has(typo.err, "typo.cpp:4:"));
    CHECK(has(shop.hblank({"list", "empty.cpp"}).err, "HBLANK_ROM(YourType)"));
    shop.write("wide.cpp", std::string("\xff\xfe/\0/\0", 6));
    CHECK(has(shop.hblank({"list", "wide.cpp"}).err, "wide.cpp: it is UTF-16"));

    CommandOptions options = shop.options();
    options.environment["CXX"] = "no-such-compiler";
    CHECK(has(run_hblank({"list", "typo.cpp"}, options).err, "no-such-compiler was not found"));
}

TEST_CASE("a ROM that throws or crashes names its handler, frame and line, and leaves its recording") {
    const Workshop shop;
    shop.write("a.cpp", rom_source(R"(
        struct Own : std::exception { const char* what() const noexcept override { return "its own"; } };
        double& how = tunable("how", 0, 0, 2);
        static int deeper(volatile int depth) { return depth < 0 ? 0 : deeper(depth + 1) + depth; }
        Game() {
            add_handler("fuse", [this](int) {
                if (frame() < 3) return;
                if (how == 0) throw Own();
                if (how == 1) __builtin_abort();
                how = deeper(0);
            }, {17, 17});
        })"));
    const Outcome thrown = shop.hblank({"run", "a.cpp"});
    CHECK(thrown.status == 1);
    CHECK(has(thrown.err, "handler 'fuse' failed at frame 3, line 17: its own"));

    for (const char* how : {"how=1", "how=2"}) {
        const Outcome crashed = shop.hblank({"run", "a.cpp", "--set", how, "--record", "run.input"});
        CHECK(crashed.status != 0);
        CHECK(has(crashed.err, "handler 'fuse' crashed at frame 3, line 17"));
        CHECK(contents(shop / "run.input") == "hblank-input 2\n0 - -\n1 - -\n2 - -\n3 - -\n");
    }
}

TEST_CASE("an on_hblank that would never be called is refused, and the compiler's warnings are shown") {
    const Workshop shop;
    shop.write("a.cpp", rom_source("void on_hblank(double) {}"));
    const Outcome refused = shop.hblank({"list", "a.cpp"});
    CHECK(refused.status == 1);
    CHECK(has(refused.err, "on_hblank"));

    shop.write("b.cpp", rom_source("char small = 1000;"));
    const Outcome warned = shop.hblank({"list", "b.cpp"});
    CHECK(warned.status == 0);
    CHECK(has(warned.err, "b.cpp:4:"));
}

TEST_CASE("a copy of a demo runs as the user's own") {
    const Workshop shop;
    fs::copy_file(source_path("roms/wave.cpp"), shop / "mine.cpp");
    check_picture(shop.render({"mine.cpp", "--frame", "30"}), shop.render({"wave", "--frame", "30"}), "copied-demo");
}

TEST_CASE("a damaged cache heals") {
    const Workshop shop;
    CommandOptions options = shop.options();
    options.environment["XDG_CACHE_HOME"] = shop / "cache";
    int color = 0;
    const auto renders = [&] {
        const Outcome outcome = run_hblank({"render", "a.cpp", "-o", "a.png"}, options);
        CHECK_MESSAGE(outcome.status == 0, outcome.err);
        CHECK(read_png(shop / "a.png").picture().at(0, 0) == rgb(color));
    };
    const auto damage = [&](const std::function<void(const fs::path&)>& harm) {
        for (const auto& entry : fs::recursive_directory_iterator(shop / "cache")) {
            if (entry.is_regular_file()) harm(entry.path());
        }
    };
    shop.write("a.cpp", colored_rom(std::to_string(++color)));
    renders();
    damage([](const fs::path& file) { fs::resize_file(file, fs::file_size(file) / 2); });
    renders();
    damage([](const fs::path& file) { std::fstream(file).seekp(10) << "damage"; });
    shop.write("a.cpp", colored_rom(std::to_string(++color)));
    renders();
}

TEST_CASE("a compiler's rule is read with Windows's paths and line ends") {
    CHECK(parse_prerequisites("rom: C:\\my\\ game\\a.cpp \\\r\n C:/b.hpp\r\n") ==
          Paths{"C:\\my game\\a.cpp", "C:/b.hpp"});
}

TEST_CASE("an error of the library can be caught in a ROM, and strings pass both ways") {
    const Workshop shop;
    shop.write("a.cpp", rom_source(R"(
        Game() {
            try { add_plane("a picture that is not there.png"); } catch (const hblank::Error& error) {
                description = std::string("caught: ") + error.what();
            }
        })"));
    CHECK(has(shop.hblank({"list", "a.cpp"}).out, "caught: a picture that is not there.png"));
}

TEST_CASE("a module that is already built is a source, with its art beside it, and a part of one is refused") {
    const Workshop shop;
    const std::string name = on_windows ? "out/海.dll" : "out/海.so";
    shop.write("a.cpp", rom_source(R"(Game() { add_plane("mine.png"); })"));
    shop.write("out/mine.png", contents(source_path("assets/iris/tomb.png")));
    shop.write("mine.png", contents(shop / "out/mine.png"));
    CommandOptions options = shop.options();
    const Canvas expected = shop.render({"a.cpp"});
    fs::remove(shop / "mine.png");
    const Path prefix = Path(hblank_program()).parent_path();
    Words build{"-std=c++20", "-I" + (prefix / "include").string(), "a.cpp", "-shared", "-o", name};
    build.insert(build.begin(), on_windows ? "g++" : shop.write("cxx", "#!/bin/sh\n" + exec_compiler()));
    if (!on_windows) build.insert(build.begin(), "sh");
    build.push_back(on_windows ? (prefix / "lib/hblank.ld").string() : "-fPIC");
    if (on_windows) build.emplace_back("-static");
    const Outcome built = run(build, options);
    REQUIRE_MESSAGE(built.status == 0, built.err);

    options.environment["CXX"] = "no-such-compiler";
    REQUIRE(run_hblank({"render", name, "-o", "a.png"}, options).status == 0);
    check_picture(read_png(shop / "a.png"), expected, "built-module");

    const std::string whole = contents(shop / name);
    std::string older = whole;
    for (std::size_t at = 0; (at = older.find("hblank_rom_layout")) != std::string::npos;) older[at + 11] = 'm';
    shop.write(name, older);
    CHECK(has(run_hblank({"render", name, "-o", "a.png"}, options).err, "another version of hblank"));
    for (const std::size_t size : {std::size_t{0}, std::size_t{10}, std::size_t{700}, std::size_t{5000}}) {
        shop.write(name, whole.substr(0, size));
        const Outcome refused = shop.hblank({"list", name});
        CHECK(refused.status == 1);
        CHECK_MESSAGE(has(refused.err, name + ": "), refused.err);
    }
    const std::string foreign = shop.write(on_windows ? "a.so" : "a.dll", whole);
    CHECK(has(shop.hblank({"list", foreign}).err, "it is built for another system"));
}
