#include <nlohmann/json.hpp>

#include "export/files/numbered_names.hpp"
#include "export/formats/sheet.hpp"
#include "export/subjects.hpp"
#include "hblank/effects.hpp"
#include "hblank/error.hpp"
#include "support/test_art.hpp"

namespace hblank::test {

namespace {

namespace fs = std::filesystem;
using doctest::Contains;

constexpr int automatic = ExportOptions::automatic;

Subject sea() { return bent(pixel_art({20, 10}, 30), Wave{}); }

Subject failing_at_frame_20() {
    return picture_subject(pixel_art({20, 10}, 30), [](Ppu& ppu, Plane&) {
        ppu.add_handler("fails", [&ppu](int) {
            if (ppu.frame() == 20) throw Error("no more");
        });
    });
}

}  // namespace

TEST_CASE("a sheet holds one loop in equal cells with a margin, as its JSON says") {
    const TempFolder folder;
    const std::string name = on_windows ? "a b 絵" : "a \"b\"\t\\ 絵";
    const std::string said = export_frames(sea(), {.path = folder / (name + ".png"), .sheet_columns = 10});
    CHECK(said.find("72 cells of 50x40") != std::string::npos);

    const Canvas sheet = read_png(folder / (name + ".png"));
    CHECK(sheet.size() == Size{500, 320});
    const auto json = nlohmann::json::parse(contents(folder / (name + ".json")));
    CHECK(json["meta"]["image"] == name + ".png");
    REQUIRE(json["frames"].size() == 72);
    Camera camera(sea().start);
    int milliseconds = 0;
    for (int i = 0; i < 72; ++i) {
        const auto& cell = json["frames"][i];
        const Rect middle{cell["frame"]["x"].get<int>() + 15, cell["frame"]["y"].get<int>() + 15, 20, 10};
        check_picture(crop(sheet.picture(), middle), camera.shoot(i), "sheet-cell");
        milliseconds += cell["duration"].get<int>();
    }
    CHECK(milliseconds == 1200);
    CHECK(count_differences(crop(sheet.picture(), {100, 280, 400, 40}), Canvas(Size{400, 40})) == 0);
}

TEST_CASE("a sheet is about square, with no empty cell if it can be, and has a limit") {
    CHECK(SheetLayout({32, 32}, 72, 0).size() == Size{288, 256});
    CHECK(SheetLayout({32, 32}, 71, 0).size() == Size{288, 256});
    CHECK(SheetLayout({100, 10}, 10, 0).size() == Size{100, 100});
    CHECK_THROWS_WITH(SheetLayout({1000, 10}, 72, 72), Contains("65536 pixels a side"));
}

TEST_CASE("a sheet replaces its own JSON, but nobody else's") {
    const TempFolder folder;
    export_frames(sea(), {.path = folder / "a.png", .sheet_columns = automatic});
    CHECK_NOTHROW(export_frames(sea(), {.path = folder / "a.png", .sheet_columns = automatic}));
    for (const char* text : {R"({"meta": {"app": "Aseprite"}})", "[1]", R"({"meta": 3})", "not JSON", ""}) {
        folder.write("a.json", text);
        CHECK_THROWS_WITH(export_frames(sea(), {.path = folder / "a.png", .sheet_columns = 2}), Contains("a.json"));
        CHECK(contents(folder / "a.json") == text);
    }
    if (on_windows) return;  // Its names are all Unicode.
    CHECK_THROWS_WITH(export_frames(sea(), {.path = folder / "\xff.png", .sheet_columns = 2}), Contains("UTF-8"));
}

TEST_CASE("numbered PNGs count up from the first frame, at the rate asked for") {
    const TempFolder folder;
    export_frames(sea(), {.path = folder / "a.png", .frames = FrameRange{10, 15}, .rate = 30});
    CHECK(folder.names() == Words{"a_0010.png", "a_0011.png", "a_0012.png"});
    CHECK(read_png(folder / "a_0012.png") == frame_of(sea(), 14));
    CHECK(notes_of(sea(), {.path = folder / "a.png", .frames = FrameRange{10, 11}}).find("a_0012.png") !=
          std::string::npos);

    CHECK(NumberedNames("%d/a%03d.png")[7] == "%d/a007.png");
    CHECK(NumberedNames("%d.png")[12345] == "12345.png");
    CHECK_FALSE(NumberedNames("100%done.png").asked_for());
}

TEST_CASE("a stopped frame shows the frame before, dimmed, below its line") {
    const TempFolder folder;
    const auto shade = [](Ppu& ppu, Plane&) {
        ppu.add_handler("shade", [&ppu](int) { ppu.backdrop = rgb(100 + 20 * ppu.frame(), 0, 0); });
    };
    const Subject subject = picture_subject(Canvas(Size{2, 4}), shade);
    export_frames(subject, {.path = folder / "a.png", .frames = FrameRange{3, 3}, .last_line = 1});
    const Canvas stopped = read_png(folder / "a.png");
    CHECK(stopped.picture().at(0, 1) == rgb(160, 0, 0));
    CHECK(stopped.picture().at(0, 2) == rgb(70, 0, 0));

    export_frames(subject, {.path = folder / "a.png", .last_line = 3});
    CHECK(read_png(folder / "a.png") == frame_of(subject, 0));
    CHECK_THROWS_WITH(export_frames(subject, {.path = folder / "a.png", .last_line = 4}), Contains("0..3"));
}

TEST_CASE("a file has the size that the screen has in its frames, and one size cannot hold two") {
    const Subject grows = code_subject([](Ppu& ppu) {
        ppu.backdrop = rgb(ppu.frame(), 0, 0);
        if (ppu.frame() == 100) ppu.resize({32, 20});
    });
    const TempFolder folder;
    export_frames(grows, {.path = folder / "one.png", .frames = FrameRange{100, 100}, .last_line = 15, .margin = 2});
    const Canvas one = read_png(folder / "one.png");
    REQUIRE(one.size() == Size{36, 24});
    CHECK(one.picture().at(33, 17) == rgb(100, 0, 0));

    CHECK(has(export_frames(grows, {.path = folder / "%d.png", .frames = FrameRange{99, 100}}), "several sizes"));
    CHECK(read_png(folder / "99.png") == Canvas({8, 8}, rgb(99, 0, 0)));
    CHECK(read_png(folder / "100.png") == Canvas({32, 20}, rgb(100, 0, 0)));

    for (const std::string name : {"a.gif", "a.mkv", "a.png"}) {
        ExportOptions options{.path = folder.write(name, "earlier"), .frames = FrameRange{90, 110}};
        if (name == "a.png") options.sheet_columns = 4;
        CHECK_THROWS_WITH(export_frames(grows, options), Contains("the screen changes size"));
        CHECK(contents(folder / name) == "earlier");
        options.frames = FrameRange{100, 110};
        CHECK(has(export_frames(grows, options), "of 32x20"));
    }
}

TEST_CASE("an export that is too large, or has nowhere to go, is refused before the long work") {
    int drawn = 0;
    const Subject counted = code_subject([&](Ppu& ppu) {
        ppu.resize({256, 256});
        ++drawn;
    });
    const TempFolder folder;
    for (const ExportOptions& options : std::vector<ExportOptions>{
             {.path = folder / "a.gif", .margin = 1, .look = {.scale = 64}},
             {.path = folder / "a.webm", .frames = FrameRange{9000, 9001}, .look = {.scale = 64}},
             {.path = folder / "a.mkv", .look = {.scale = 64}},
             {.path = folder / "a.webp", .frames = FrameRange{9000, 99999}, .rate = 30},
             {.path = folder / "a.png", .frames = FrameRange{9000, 999999}, .sheet_columns = automatic},
             {.path = folder / "no/a.gif"}}) {
        drawn = 0;
        CHECK_THROWS_AS(export_frames(counted, options), Error);
        CHECK(drawn < 100);
    }
    const ExportOptions padded{.path = folder / "a.png", .frames = FrameRange{0, 999999}, .sheet_columns = automatic};
    CHECK_THROWS_WITH(export_frames(bent(pixel_art({8, 8}, 3), Wave{.amplitude = 99}), padded), Contains("too large"));
    CHECK(folder.names().empty());
}

TEST_CASE("a lower rate keeps a flicker, and does not take a scrolling dither for one") {
    const TempFolder folder;
    const auto corners = [&](const Subject& subject) {
        export_frames(subject, {.path = folder / "%d.png", .frames = FrameRange{0, 7}, .rate = 30});
        std::string seen;
        for (const std::string& name : folder.names()) seen += read_png(folder / name).picture().at(0, 0).r ? 'W' : 'b';
        return seen;
    };
    CHECK(corners(code_subject([](Ppu& ppu) { ppu.backdrop = ppu.frame() % 2 == 0 ? black : white; })) == "bWbW");

    Canvas dither({8, 8}, black);
    for (int i = 0; i < 64; ++i) dither.rows().at(i % 8, i / 8) = (i + i / 8) % 2 == 0 ? black : white;
    const auto scroll = [](Ppu& ppu, Plane& plane) {
        plane.set_edge(Edge::wrap);
        ppu.add_handler("scroll", [&](int) { plane.scroll_x = ppu.frame(); });
    };
    CHECK(corners(picture_subject(dither, scroll)) == "bbbb");
}

TEST_CASE("a lower rate stays even through a few frames that alternate by chance") {
    const TempFolder folder;
    const Subject brief =
        code_subject([](Ppu& ppu) { ppu.backdrop = rgb(ppu.frame() < 8 ? ppu.frame() % 2 : 9, 0, 0); });
    export_frames(brief, {.path = folder / "%d.png", .frames = FrameRange{0, 29}, .rate = 30});
    CHECK(read_png(folder / "1.png") == frame_of(brief, 2));
}

TEST_CASE("code gets a plain clear border") {
    const TempFolder folder;
    Subject subject = sea();
    subject.is_code = true;
    export_frames(subject, {.path = folder / "a.png", .margin = 3});
    Canvas expected(Size{26, 16});
    paste(frame_of(subject, 0), expected.rows(), {3, 3});
    check_picture(read_png(folder / "a.png"), expected, "border");
}

TEST_CASE("a failed export leaves the earlier file whole, and nothing else") {
    for (const std::string name : {"a.gif", "a.webp", "a.mkv", "a.png"}) {
        const TempFolder folder;
        ExportOptions options{.path = folder.write(name, "earlier"), .frames = FrameRange{0, 30}};
        if (name == "a.png") options.sheet_columns = 4;
        CHECK_THROWS_AS(export_frames(failing_at_frame_20(), options), Error);
        CHECK(contents(folder / name) == "earlier");
        CHECK(folder.names() == Words{name});
    }
}

TEST_CASE("numbered PNGs replace earlier ones together or not at all") {
    const TempFolder folder;
    const std::string earlier = folder.write("a_0001.png", "earlier");
    CHECK_THROWS_AS(export_frames(failing_at_frame_20(), {.path = folder / "a.png", .frames = FrameRange{0, 30}}),
                    Error);
    CHECK(contents(earlier) == "earlier");
    CHECK(folder.names() == Words{"a_0001.png"});

    export_frames(sea(), {.path = folder / "a.png", .frames = FrameRange{0, 1}});
    CHECK(read_png(earlier) == frame_of(sea(), 1));
    CHECK(folder.names() == Words{"a_0000.png", "a_0001.png"});
}

TEST_CASE("the output never replaces an input, under any name") {
    const TempFolder folder;
    const std::string text = R"({"meta": {"app": "hblank"}})";
    const Words inputs{folder.write("in.png", text), folder.write("map.json", text), folder.write("n_0002.png", text)};
    Subject subject = sea();
    // They are read only once the last frame is drawn.
    subject.start = [&, start = subject.start] {
        Run run = start();
        run.inputs = [&, ppu = run.ppu] { return ppu->frame() > 3 ? Paths(inputs.begin(), inputs.end()) : Paths(); };
        return run;
    };
    const FrameRange last{3, 3};
    on_windows ? fs::create_hard_link(folder / "in.png", folder / "soft.png")
               : fs::create_symlink("in.png", folder / "soft.png");
    fs::create_hard_link(folder / "in.png", folder / "hard.png");
    const Words before = folder.names();

    for (const ExportOptions& options :
         std::vector<ExportOptions>{{.path = folder / "./in.png", .frames = last},
                                    {.path = folder / "soft.png", .frames = last},
                                    {.path = folder / "hard.png", .frames = last},
                                    {.path = folder / "map.png", .sheet_columns = 1},
                                    {.path = folder / "n.png", .frames = FrameRange{0, 3}}}) {
        CHECK_THROWS_WITH(export_frames(subject, options), Contains("would replace the input"));
    }
    CHECK(folder.names() == before);
    for (const std::string& input : inputs) CHECK(contents(input) == text);
}

TEST_CASE("replacing a file keeps a link to it and its permissions") {
    const TempFolder folder;
    const auto permissions = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder.write("real.png", "earlier"), permissions);
    fs::create_symlink("real.png", folder / "link.png");
    export_frames(sea(), {.path = folder / "link.png"});
    CHECK(fs::is_symlink(folder / "link.png"));
    CHECK(read_png(folder / "real.png") == frame_of(sea(), 0));
    CHECK(fs::status(folder / "real.png").permissions() == permissions);
}

TEST_CASE("a place that cannot be written is named with the cause") {
    const TempFolder folder;
    fs::create_directory(folder / "folder.png");
    fs::permissions(folder.write("locked.png", "earlier"), fs::perms::owner_read);
    CHECK_THROWS_WITH(export_frames(sea(), {.path = folder / "folder.png"}), Contains("folder.png: it is a folder"));
    CHECK_THROWS_WITH(export_frames(sea(), {.path = folder / "locked.png"}), Contains("locked.png: it is read-only"));
    CHECK_THROWS_WITH(export_frames(sea(), {.path = folder / "no/a.gif"}), Contains("a.gif: there is no folder"));
}

}  // namespace hblank::test
