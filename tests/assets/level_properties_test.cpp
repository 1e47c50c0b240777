#include <algorithm>

#include "samples.hpp"

namespace hblank::test {
namespace {

std::string listed(const Properties& properties) {
    std::string all;
    for (const Property& property : properties.all()) all += property.name + "=" + property.value + " ";
    return all;
}

std::string project_of(const std::string& classes) { return R"({"propertyTypes": [)" + classes + "]}"; }

const char* const game_classes = R"(
    {"name": "Gun", "type": "class", "useAs": ["property"], "members": [
        {"name": "rate", "type": "int", "value": 1}, {"name": "art", "type": "file", "value": "shot.png"}]},
    {"name": "Side", "type": "enum", "values": ["left"]},
    {"name": "lava", "type": "class", "useAs": ["tile", "object"], "members": [
        {"name": "damage", "type": "int", "value": 1}, {"name": "heat", "type": "float", "value": 0.5}]},
    {"name": "Cave", "type": "class", "useAs": ["map", "layer"], "members": [
        {"name": "gun", "type": "class", "propertyType": "Gun", "value": {"rate": 2}},
        {"name": "more", "type": "list", "value": [{"type": "class", "propertyType": "Gun", "value": {}}]}]})";

}  // namespace

TEST_CASE_FIXTURE(Studio, "a list or a class replaces the one that it would inherit") {
    folder.write("e.tx", R"(<template><object name="e"><properties><property name="a.b" value="1"/>
        <property name="a" type="list"><item value="1"/><item value="2"/></property>
        <property name="c" type="class"><properties><property name="d" value="1"/></properties></property>
        <property name="l" type="list"><item value="1"/></property></properties></object></template>)");
    Level level = map(R"(<objectgroup><object template="e.tx"><properties><property name="l" type="list"/>
        <property name="c" type="class"><properties><property name="e" value="2"/></properties></property>
        <property name="a" type="list"><item value="9"/></property></properties></object></objectgroup>)");
    CHECK(listed(level.object("e").properties) == "a.0=9 a.b=1 c.e=2 l= ");
}

TEST_CASE_FIXTURE(Studio, "a file property is a name that the game can load, whichever file wrote it") {
    std::filesystem::create_directories(folder / "maps/kinds");
    folder.write("maps/kinds/e.tx", R"(<template><object name="e"><properties>
        <property name="art" type="file" value="..\..\tiles.png"/><property name="none" type="file" value=""/>
        <property name="site" type="file" value="qrc:/a/../b"/></properties></object></template>)");
    folder.write("maps/a.tmx", R"(<map width="1" height="1" tilewidth="4" tileheight="4"><objectgroup>
        <object template="kinds/e.tx"><properties><property name="next" type="file" value="b.tmx"/>
        <property name="word" value="b.tmx"/></properties></object></objectgroup></map>)");
    Level level = loader.level("maps/a.tmx");
    const Properties& properties = level.object("e").properties;
    CHECK(listed(properties) == "art=tiles.png next=maps/b.tmx none= site=qrc:/a/../b word=b.tmx ");
    CHECK(loader.bitmap(properties.text("art")).size() == Size{12, 8});
}

TEST_CASE_FIXTURE(Studio, "the project gives the defaults of classes") {
    folder.write("game.tiled-project", project_of(game_classes));
    Level level = map(R"(<group name="g" class="Cave"/><objectgroup><object name="pool" gid="2"/>
        <object name="bare" type="lava"/><object name="misused" type="Cave"/></objectgroup>)",
                      "class='Cave'");
    CHECK(listed(level.properties) == "gun.art=shot.png gun.rate=2 more.0.art=shot.png more.0.rate=1 ");
    CHECK(listed(level.layer("g").properties) == listed(level.properties));
    CHECK(listed(level.object("bare").properties) == "damage=1 heat=0.5 ");
    CHECK(level.object("misused").properties.all().empty());
    CHECK(level.object("pool").properties.number("damage") == 3);
    CHECK(level.object("pool").properties.number("heat") == 0.5);
    CHECK(level.tile_info(1).properties.number("heat") == 0.5);
    CHECK(std::ranges::any_of(loader.files(), [](const std::string& file) { return file.ends_with("-project"); }));
}

TEST_CASE_FIXTURE(Studio, "the project of a folder above says which members in JSON are files") {
    folder.write("game.tiled-project", project_of(game_classes));
    std::filesystem::create_directories(folder / "maps");
    folder.write("maps/a.tmj", R"({"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "layers": [],
        "properties": [{"name": "a", "type": "class", "propertytype": "Gun", "value": {"art": "big.png"}},
                       {"name": "b", "type": "class", "propertytype": "Gun", "value": {}}]})");
    CHECK(listed(loader.level("maps/a.tmj").properties) == "a.art=maps/big.png a.rate=1 b.art=shot.png b.rate=1 ");
}

TEST_CASE_FIXTURE(Studio, "projects that disagree, and a class within itself, are refused") {
    folder.write("a.tiled-project", project_of(game_classes));
    folder.write("b.tiled-project", project_of(replaced(game_classes, R"({"rate": 2})", "{}")));
    check_refused([&] { map("", "class='Cave'"); }, {"a.tiled-project", "b.tiled-project", "Cave"});
    CHECK(map("", "class='Cave'", {.project = "b.tiled-project"}).properties.number("gun.rate") == 1);
    check_refused([&] { map("", "", {.project = "c.tiled-project"}); }, {"c.tiled-project", "no such file"});

    folder.write("c.tiled-project", project_of(R"({"name": "A", "type": "class", "useAs": ["map", "property"],
        "members": [{"name": "a", "type": "class", "propertyType": "A", "value": {}}]})"));
    check_refused([&] { map("", "class='A'", {.project = "c.tiled-project"}); }, {"c.tiled-project", "nested"});
}

}  // namespace hblank::test
