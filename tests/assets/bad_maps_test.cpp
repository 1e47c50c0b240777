#include "samples.hpp"

namespace hblank::test {
namespace {

void refused(const std::string& elements, const std::string& cause, const std::string& attributes = "") {
    Studio studio;
    check_refused([&] { studio.map(elements, attributes); }, {"map.tmx: line ", cause});
}

/// With one change to a file that it needs.
void features_refused(const std::string& file, const std::string& from, const std::string& to,
                      const std::string& cause) {
    Studio studio;
    studio.edit(file, from, to);
    const std::string map = file == "features.tmj" ? file : "features.tmx";
    check_refused([&] { studio.loader.level(map); }, {map + ": line ", cause});
}

std::string packed_layer(const std::string& compression, const std::string& data) {
    return "<layer><data encoding='base64' compression='" + compression + "'>" + data + "</data></layer>";
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace

TEST_CASE("what is not drawn is refused by name") {
    for (const std::string orientation : {"isometric", "staggered", "hexagonal", "oblique"}) {
        refused("", '"' + orientation + "\" is not supported", "orientation='" + orientation + "'");
    }
    refused(csv_layer("1,1", "mode='hue'"), R"(layer "floor": mode "hue" is not supported)");
    refused(packed_layer("brotli", "AAAA"), R"("brotli" is not supported)");
    refused("<lightlayer/>", R"("lightlayer" is not supported)");
    features_refused("features.tmj", R"("imagelayer")", R"("lightlayer")", R"("lightlayer" is not supported)");
}

TEST_CASE_FIXTURE(Studio, "hiding a layer lets the rest of its map be drawn") {
    CHECK_FALSE(map(csv_layer("1,1", "mode='hue'"), "", {.hidden = {"floor"}}).plane("floor").visible);
}

TEST_CASE("bad cells are refused with their place") {
    refused(csv_layer("1,7"), R"(line 3, layer "floor": column 1, row 0: no tileset has a tile with the global id 7)");
    refused(csv_layer("1"), "has 1 cells, but 2x1 needs 2");
    refused(csv_layer("1,1,1"), "has 3 cells");
    refused(csv_layer("1,-1"), R"(cell 2 of the data is "-1")");
    refused(csv_layer("1,4294967296"), "not a tile id");
    refused(packed_layer("none", "AA!A"), "base64");
    refused(packed_layer("zlib", "eJxjYGBg"), "is damaged");
    refused(packed_layer("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"), "inflates past");
    refused(packed_layer("zstd", "KLUv/QRYTQAAEAAAAQCb9wEWGPorsw=="), "inflates past");
    refused(csv_layer("1,1", "opacity='0,5'"), R"(opacity must be a number, not "0,5")");
    refused("<objectgroup><object gid='99'/></objectgroup>", "global id 99");
    features_refused("features.tmx", R"(<tile id="4")", R"(<tile id="4" x="9" width="4")", "is not within 12x8");
    features_refused("tiles.tsx", R"(tileid="4")", R"(tileid="6")", "tiles.tsx: line 10");
}

TEST_CASE("a map past the limits is refused") {
    refused(csv_layer("1", "width='100000' height='100000'"), "too large");
    refused(R"(<layer><data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk>
        <chunk x="99999" y="99999" width="1" height="1">1</chunk></data></layer>)",
            "too large", "infinite='1'");
    refused(repeated("<group/>", 65537), "65536 layers");
    refused(repeated("<group>", 100000) + repeated("</group>", 100000), "nested more than 64");
    refused(repeated("<properties><property>", 100) + repeated("</property></properties>", 100), "nested more than 64");
    refused("<tileset firstgid='9'><tile id='2000000000'><image source='tiles.png'/></tile></tileset>", "limit");
    Studio studio;
    const std::string deep = studio.folder.write("deep.json", "{\"layers\":" + repeated("[", 100000));
    check_refused([&] { studio.loader.level(deep); }, {"deep.json", "nested"});
}

TEST_CASE("a file that refers to itself, or to the wrong kind of file, is refused") {
    refused("<tileset firstgid='9' source='./map.tmx'/>", "refers to itself");
    refused("<objectgroup><object template='tiles.tsx'/></objectgroup>", "not a Tiled template");
    features_refused("tiles.tsx", "<tileset ", "<tileset source='tiles.tsx' ", "cannot refer to a tileset");
    features_refused("pool.tx", "<object ", "<object template='pool.tx' ", "cannot refer to a template");
    features_refused("tiles.tsx", "tiles.png", "tiles.tsx", "not a PNG");
    check_refused([] { map_bounds(sample("sheet.json")); }, {"sheet.json", "sprite sheet"});
}

TEST_CASE("a missing file is refused with the way to it, unless no tile of it is used") {
    features_refused("tiles.tsx", "tiles.png", "gone.png", "gone.png: there is no such file");
    features_refused("features.tmj", "tiles.gif", "gone.gif", "gone.gif: there is no such file");
    features_refused("features.tmx", "rgba.png", "gone.png", R"(imagelayer "sky")");
    const std::string stale = "<tileset firstgid='7' source='gone.tsx'/>";
    refused(stale + csv_layer("1,8"), "gone.tsx: there is no such file");
    refused(stale + csv_layer("0,0"), "gone.tsx: there is no such file");
    CHECK(Studio().map(stale + csv_layer("1,6")).plane("floor").map().cell(1, 0).tile == 5);
}

TEST_CASE_FIXTURE(Studio, "a map cut short anywhere is refused") {
    for (const std::string name : {"features.tmx", "features.tmj"}) {
        const std::string text = contents(sample(name));
        for (std::size_t length = 0; length + 2 < text.size(); length += 13) {
            check_refused([&] { loader.level(folder.write(name, text.substr(0, length))); }, {name});
        }
    }
}

}  // namespace hblank::test
