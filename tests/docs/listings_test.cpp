#include <doctest/doctest.h>

#include <cstdlib>
#include <iterator>
#include <set>
#include <sstream>

#include "export/formats/png.hpp"
#include "support/command.hpp"
#include "support/pictures.hpp"

using namespace hblank;
using namespace hblank::test;

namespace {

struct Listing {
    std::string code;
    std::string picture;  ///< The first that the page shows after it.
};

std::vector<Listing> read_listings(const std::string& page, const std::string& language) {
    std::vector<Listing> listings;
    std::istringstream lines(contents(source_path(page)));
    bool inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            inside = line == "```" + language;
            if (inside) listings.emplace_back();
        } else if (inside) {
            listings.back().code += line + '\n';
        } else if (line.starts_with("![") && !listings.empty() && listings.back().picture.empty()) {
            const auto path = line.rfind('(') + 1;
            listings.back().picture = line.substr(path, line.rfind(')') - path);
        }
    }
    return listings;
}

/// An empty folder, with a cache of its own, in which to do what a page says.
class Reader {
public:
    void type(const Words& arguments) const {
        const Outcome outcome =
            run_hblank(arguments, {folder_.path().string(), {{"XDG_CACHE_HOME", folder_ / "cache"}}});
        REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    }

    /// Runs each command that begins with "hblank", except those that open a window.
    int type_commands(const Listing& listing) const {
        int count = 0;
        std::istringstream lines(listing.code);
        for (std::string line; std::getline(lines, line);) {
            std::istringstream parts(line);
            const Words words{std::istream_iterator<std::string>(parts), {}};
            if (words.size() < 2 || words[0] != "hblank" || words[1] == "run" || words[1] == "debug") continue;
            CAPTURE(line);
            type({words.begin() + 1, words.end()});
            ++count;
        }
        return count;
    }

    Canvas render(const std::string& file, const Listing& listing, int frame) const {
        CAPTURE(listing.code);
        folder_.write(file, listing.code);
        return render({file, "--frame", std::to_string(frame)});
    }

    Canvas render(Words options) const {
        options.insert(options.begin(), {"render", "-o", "frame.png"});
        type(options);
        return read_png(folder_ / "frame.png");
    }

    void write(const std::string& file, const std::string& text) const { folder_.write(file, text); }

private:
    TempFolder folder_;
};

void check_illustration(Picture actual, const std::string& link) {
    const std::filesystem::path file = source_path("docs/" + link);
    if (std::getenv("HBLANK_REMAKE_GOLDENS") != nullptr) write_png(file, actual);
    check_picture(actual, read_png(file), file.stem().string());
}

}  // namespace

TEST_CASE("the tutorial, followed from an empty folder, gives its pictures") {
    const Reader reader;
    const auto commands = read_listings("docs/tutorial.md", "sh");
    const auto roms = read_listings("docs/tutorial.md", "cpp");
    REQUIRE(commands.size() == 2);
    REQUIRE(roms.size() == 5);

    CHECK(reader.type_commands(commands.front()) == 1);
    for (const Listing& rom : roms) {
        check_illustration(reader.render("mine/mine.cpp", rom, 40), rom.picture);
    }
    CHECK(reader.type_commands(commands.back()) == 3);
}

TEST_CASE("the page on a whole game gives its picture, and a game that can be played to the end") {
    const Reader reader;
    const Listing game = read_listings("docs/game.md", "cpp").at(0);
    reader.write("caves.cpp", game.code);
    std::string recording = "hblank-input 1\n0 a -\n";
    // Right is held, and these are the frames at which to jump.
    const std::set jumps{77, 141, 260, 316, 356, 396, 432, 489, 515, 547, 579, 651};
    for (int frame = 1; frame < 750; ++frame) {
        recording += std::to_string(frame) + (jumps.contains(frame) ? " right+a -\n" : " right -\n");
    }
    reader.write("run.input", recording);
    const auto picture_at = [&](int frame) {
        return reader.render({"caves.cpp", "--replay", "run.input", "--frame", std::to_string(frame)});
    };
    check_illustration(picture_at(90), game.picture);
    // Every level has a floor here, and the title has none.
    CHECK(picture_at(749).picture().at(128, 230) == rgb(0x181430));
}

TEST_CASE("the ROMs in the README and the reference pages compile, and move") {
    const Reader reader;
    for (const std::string page : {"docs/effects.md", "docs/api.md", "README.md"}) {
        CAPTURE(page);
        int count = 0;
        for (const Listing& rom : read_listings(page, "cpp")) {
            if (page != "README.md" && rom.code.find("#include <hblank/hblank.hpp>") == std::string::npos) continue;
            CHECK(count_differences(reader.render("rom.cpp", rom, 0), reader.render("rom.cpp", rom, 25)) > 0);
            ++count;
        }
        CHECK(count > 0);
    }
}

TEST_CASE("the effects page's picture shows the effects as they are") {
    const std::vector<Words> shots = {{"strips:preset=comb", "360"},
                                      {"strips:preset=stepped", "66"},
                                      {"wave", "0"},
                                      {"reflection", "0"},
                                      {"haze", "0"},
                                      {"parallax", "16"},
                                      {"perspective", "70"},
                                      {"iris", "10"}};
    const Reader reader;
    const auto [width, height] = default_screen;
    constexpr int gap = 8;
    Canvas sheet({4 * width + 3 * gap, 2 * height + gap});
    int place = 0;
    for (const Words& shot : shots) {
        const Canvas picture = reader.render(
            {source_path("assets/iris/tomb.png"), "--edge", "wrap", "--effect", shot[0], "--frame", shot[1]});
        paste(picture, sheet.rows(), {place % 4 * (width + gap), place / 4 * (height + gap)});
        ++place;
    }
    check_illustration(sheet, "pictures/effects.png");
}
