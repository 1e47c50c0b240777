#include "ppu/layers.hpp"
#include "samples.hpp"
#include "support/pictures.hpp"

namespace hblank::test {

TEST_CASE("a map looks as Tiled draws it, from TMX and from JSON") {
    for (const std::string name : {"features.tmx", "features.tmj"}) {
        Studio studio;
        studio.ppu.backdrop = transparent;
        studio.loader.level(name, {.parallax = false});
        studio.ppu.draw_frame();
        check_picture(studio.ppu.picture(), read_png(sample("features.png")).picture(), name, 3);
    }
}

TEST_CASE("objects and properties reach the game, from TMX and from JSON") {
    for (const std::string name : {"features.tmx", "features.tmj"}) {
        CAPTURE(name);
        Studio studio;
        Level level = studio.loader.level(name);
        CHECK(level.background == rgb(0x102030));
        CHECK(level.properties.text("title") == "Crème\nbrûlée");
        CHECK(level.properties.color("fog") == Color{255, 0, 0, 128});

        const MapObject& pool = level.object("pool");
        CHECK(pool.type == "lava");
        CHECK(pool.properties.number("depth") == 2.5);  // Its own,
        CHECK(pool.properties.number("damage") == 5);   // its template's,
        CHECK_FALSE(pool.properties.flag("solid"));     // and its tile's.
        CHECK(pool.properties.number("speed", 7) == 7);

        CHECK(level.objects("route").size() == 2);
        CHECK(level.object("path").points.at(1).x == 3.5);
        CHECK(level.object("start").shape == ObjectShape::point);
        CHECK(level.object("sign").text == "Hello");
        const TileInfo& lava = level.tile_info(level.plane("ground").map().cell(1, 1).tile);
        CHECK(lava.properties.number("damage") == 3);
        CHECK(lava.shapes.at(0).height == 3);
        CHECK(level.tile_info(-1).type.empty());
    }
}

TEST_CASE_FIXTURE(Studio, "a mistyped name lists the valid ones") {
    Level level = loader.level("features.tmx");
    check_refused([&] { level.plane("grund"); }, {"grund", "use sky, ground or mist"});
    check_refused([&] { level.layer("thing"); }, {"things"});
    check_refused([&] { level.object("poll"); }, {"use pool"});
    check_refused([&] { level.properties.text("fug"); }, {"use fog or title"});
    check_refused([&] { level.properties.number("title"); }, {"not a number"});
    check_refused([&] { loader.level("features.tmx", {.hidden = {"fron"}}); }, {"features.tmx", "front"});
}

TEST_CASE_FIXTURE(Studio, "the members of classes and lists have dotted names") {
    const Level xml = map(R"(<properties><property name="a" type="class"><properties><property name="b" value="1"/>
        <property name="c" type="class"><properties><property name="d" value="2"/></properties></property>
        </properties></property><property name="l" type="list"><item value="3"/><item type="list"><item value="4"/>
        </item></property></properties>)");
    const Level json = loader.level(folder.write("a.tmj", R"({"width": 1, "height": 1, "tilewidth": 1, "tileheight": 1,
        "layers": [], "properties": [{"name": "a", "type": "class", "value": {"b": 1, "c": {"d": 2}}},
        {"name": "l", "type": "list", "value": [{"value": 3}, {"type": "list", "value": [{"value": 4}]}]}]})"));
    for (const Level* level : {&xml, &json}) {
        std::string all;
        for (const Property& property : level->properties.all()) all += property.name + "=" + property.value + " ";
        CHECK(all == "a.b=1 a.c.d=2 l.0=3 l.1.0=4 ");
    }
}

TEST_CASE_FIXTURE(Studio, "the camera moves planes by their parallax, and sprites with their layer") {
    edit("features.tmx", "<map ", "<map parallaxoriginx='-16' ");
    Level level = loader.level("features.tmx");
    level.scroll_to(40, 8, {0, 3});
    CHECK(level.plane("ground").scroll_x == 40.0);
    CHECK(level.plane("mist").scroll_x == 10.0);
    CHECK(level.plane("mist").scroll_y == 5.0);
    CHECK(level.object("pool").sprite->x == 2.0 - 40);
}

TEST_CASE_FIXTURE(Studio, "the camera can split the screen") {
    Level level = map(csv_layer("1,3"));
    ppu.add_handler("split", [&](int line) { level.scroll_to(4, 0, {0, line}); }, {10, 10});
    for (int frame = 0; frame < 2; ++frame) {
        ppu.draw_frame();
        CHECK(ppu.picture().at(1, 0) == tiles_color(tiles_index(1, 0)));
        CHECK(ppu.picture().at(1, 10) == tiles_color(tiles_index(9, 0)));
    }
}

TEST_CASE_FIXTURE(Studio, "options hide layers and groups, and set the edges") {
    Level level = loader.level("features.tmx", {.edge = Edge::clamp, .hidden = {"front", "things"}});
    CHECK_FALSE(level.plane("mist").visible);
    CHECK_FALSE(level.object("pool").sprite->visible.get());
    CHECK(level.plane("ground").visible);
    CHECK(level.plane("ground").edge_y == Edge::clamp);
    CHECK(level.plane("sky").edge_x == Edge::wrap);
    CHECK(level.plane("sky").edge_y == Edge::clear);
}

TEST_CASE_FIXTURE(Studio, "every encoding gives the same cells") {
    for (const std::string data :
         {"><tile/><tile gid='2147483651'/>", " encoding='CSV'>\r\n 0,\r\n2147483651 ",
          " encoding='base64'> AAAAAAMA\nAIA= ", " encoding='base64' compression='zlib'>eJxjYGBgYGZgaAAAAJQAhA==",
          " encoding='base64' compression='gzip'>H4sIAAAAAAACA2NgYGBgZmBoAACn8y+aCAAAAA==",
          " encoding='base64' compression='zstd'>KLUv/QRYQQAAAAAAAAMAAIDB7PMK"}) {
        CAPTURE(data);
        Level level = map("<layer name='a'><data" + data + "</data></layer>");
        const TileMap& cells = level.plane("a").map();
        CHECK(cells.cell(0, 0).empty());
        CHECK(cells.cell(1, 0) == Cell{.tile = 2, .flip_x = true});
    }
}

TEST_CASE_FIXTURE(Studio, "an infinite map is as large as its chunks, and starts at its top left") {
    const Level level =
        map(R"(<layer name="a"><data encoding="csv"><chunk x="-3" y="-1" width="2" height="1">3,0</chunk>
        <chunk x="1" y="2" width="1" height="1">1</chunk></data></layer><layer><data encoding="csv"/></layer>)",
            "infinite='1'");
    CHECK(level.bounds() == Rect{-12, -4, 20, 16});
    CHECK(map_bounds(folder / "map.tmx") == level.bounds());
    ppu.draw_frame();
    CHECK(ppu.picture().at(1, 0) == tiles_color(tiles_index(9, 0)));
    CHECK(ppu.picture().at(17, 12) == tiles_color(tiles_index(1, 0)));
}

TEST_CASE_FIXTURE(Studio, "tiles are animated, each frame at the size of the animated tile") {
    const Level level = map(R"(<tileset firstgid="7"><tile id="0"><image source="tiles.png"/>
        <animation><frame tileid="1" duration="9"/></animation></tile>
        <tile id="1" x="2" y="1" width="6" height="4"><image source="tiles.png"/></tile></tileset>)" +
                            csv_layer("2,7"));
    CHECK(level.tileset().shown(1, 5) == 1);
    CHECK(level.tileset().shown(1, 6) == 4);
    const Tile& frame = level.tileset().tile(level.tileset().shown(6, 0));
    CHECK(frame.area == Rect{0, 0, 12, 8});
    CHECK(frame.bitmap->index(11, 7) == tiles_index(7, 4));
}

TEST_CASE_FIXTURE(Studio, "a template brings a tileset that the map lacks") {
    std::filesystem::copy(folder / "tiles.tsx", folder / "other.tsx");
    edit("pool.tx", "tiles.tsx", "other.tsx");
    Level level = map("<objectgroup><object template='pool.tx'/></objectgroup>");
    CHECK(level.object("pool").sprite->tile == 6 + 1);
}

TEST_CASE_FIXTURE(Studio, "blend modes, an object's opacity and the fill mode are drawn") {
    edit("tiles.tsx", "<tileset ", "<tileset fillmode='preserve-aspect-fit' ");
    Level level = map(csv_layer("1,1", "mode='multiply'") + R"(<objectgroup mode="add" opacity="0.5">
        <object name="a" gid="1" y="8" width="20" height="8" opacity="0.5"/></objectgroup>)");
    const Sprite& sprite = *level.object("a").sprite;
    CHECK(level.plane("floor").blend == Blend::multiply);
    CHECK(sprite.blend.get() == Blend::add);
    CHECK(sprite.opacity == 0.25);
    CHECK(sprite.scale_x == 2.0);
    CHECK(sprite.pivot_x == -3.0);
}

TEST_CASE_FIXTURE(Studio, "every blend mode is read, and a group's does nothing") {
    CHECK(map(csv_layer("1,1", "mode='screen'")).plane("floor").blend == Blend::screen);
    CHECK(map(csv_layer("1,1", "mode='color-burn'")).plane("floor").blend == Blend::color_burn);
    CHECK(map(csv_layer("1,1", "mode='exclusion'")).plane("floor").blend == Blend::exclusion);
    CHECK(map("<group mode='add'>" + csv_layer("1,1") + "</group>").plane("floor").blend == Blend::normal);
}

TEST_CASE_FIXTURE(Studio, "a tileset can scale its tiles to their cells, while objects keep all their pixels") {
    Level level = map(R"(<tileset firstgid="7" tilerendersize="grid"><tile id="0" width="2" height="1">
        <image source="tiles.png"/></tile></tileset>
        <tileset firstgid="8" tilerendersize="grid" fillmode="preserve-aspect-fit"><tile id="0" width="2" height="1">
        <image source="tiles.png"/></tile></tileset>
        <objectgroup><object name="a" gid="7" y="20"/></objectgroup>)" +
                      csv_layer("7,8"));
    ppu.backdrop = white;
    ppu.draw_frame();
    CHECK(ppu.picture().at(1, 0) == tiles_color(0));
    CHECK(ppu.picture().at(2, 3) == tiles_color(1));
    CHECK(ppu.picture().at(6, 0) == white);
    CHECK(ppu.picture().at(6, 1) == tiles_color(1));
    CHECK(ppu.picture().at(6, 3) == white);
    CHECK(level.object("a").sprite->tile == 6);
    CHECK(level.object("a").sprite->size() == Size{2, 1});
}

TEST_CASE_FIXTURE(Studio, "a hidden layer may lack its art until it is shown") {
    const std::string picture = "<imagelayer name='floor'><image source='gone.png'/></imagelayer>";
    const std::string objects = "<objectgroup name='floor'><object gid='9'/></objectgroup>";
    for (const std::string& layer : {picture, objects, csv_layer("1,9")}) {
        CAPTURE(layer);
        const std::string stale =
            "<tileset firstgid='7' source='gone.tsx'/>" + replaced(csv_layer("1,1"), "floor", "a");
        Studio().map(stale + layer, "", {.hidden = {"floor"}});
        Studio studio;
        studio.map(stale + replaced("<group visible='0'>@</group>", "@", layer));
        studio.ppu.draw_frame();
        VideoObject& hidden = *find_layer(studio.ppu, "floor").at(0);
        studio.ppu.add_handler("show",
                               [&](int) {
                                   if (hidden.device() == Device::plane) static_cast<Plane&>(hidden).visible = true;
                                   if (hidden.device() == Device::sprite) static_cast<Sprite&>(hidden).visible = true;
                               },
                               {2, 2});
        check_refused([&] { studio.ppu.draw_frame(); }, {"map.tmx: line ", "gone.", "no such file"});
    }
}

TEST_CASE_FIXTURE(Studio, "the game can read a hidden layer whose tileset has lost its picture") {
    edit("tiles.tsx", "tiles.png", "gone.png");
    const Level level = map(csv_layer("0,2", "visible='0'"));
    CHECK(level.tile_info(level.plane("floor").map().cell(1, 0).tile).properties.number("damage") == 3);
}

TEST_CASE_FIXTURE(Studio, "a name that several share is refused, with the way to tell them apart") {
    const std::string things = "<objectgroup name='things'><object id='4' name='key' gid='1'/></objectgroup>";
    const std::string layers =
        csv_layer("1,1") + things + "<group name='cave'>" + csv_layer("2,2") + things + "</group>";
    Level level = map(layers);
    check_refused([&] { level.plane("floor"); }, {"2 tile or image layers", "use /cave/floor or /floor"});
    check_refused([&] { level.object("key"); }, {"/cave/things/key"});
    CHECK(level.plane("/floor").id() == 0);
    CHECK(level.plane("cave/floor").id() == 1);
    CHECK(level.object("cave/things/key").sprite->id() == 1);
    CHECK(level.object(4).name == "key");

    Level again = map(layers + things);
    check_refused([&] { again.object("/things/key"); }, {"object(4)"});
    CHECK(again.plane("/floor").full_name() == "map#2/floor");
    CHECK(find_layer(ppu, "floor").size() == 4);
    CHECK(find_layer(ppu, "cave").size() == 4);
    CHECK(find_layer(ppu, "map/cave").size() == 2);
    CHECK(find_layer(ppu, "map#2/things").size() == 3);
    check_refused([&] { find_layer(ppu, "key"); }, {"use floor, cave or things"});
    check_refused([&] { find_layer(ppu, "loor"); }, {"loor"});
}

TEST_CASE_FIXTURE(Studio, "tile objects are a layer that lies on the map as a plane does") {
    Level level = map(R"(<layer name="a" offsetx="2"><data encoding="csv"><chunk x="-3" y="-1" width="2" height="1">3,0
        </chunk></data></layer><objectgroup name="b" offsetx="2"><object gid="1"/></objectgroup>)",
                      "infinite='1'", {.edge = Edge::clamp});
    level.scroll_to(7, 9);
    const ObjectLayer& layer = level.object_layer("b");
    CHECK(layer.scroll_x == level.plane("a").scroll_x);
    CHECK(layer.rest_y == level.plane("a").scroll_y);
    CHECK(layer.size() == level.plane("a").size());
    CHECK(layer.edge_x == Edge::clamp);
    CHECK(ppu.planes().count() == 1);
    check_refused([&] { level.object_layer("a"); }, {"no tile objects"});
}

TEST_CASE_FIXTURE(Studio, "the JSON of Tiled 1.1 is read") {
    Level level = loader.level(folder.write("old.json", R"({"width": 1, "height": 1, "tilewidth": 4, "tileheight": 4,
        "properties": {"name": "cave"}, "layers": [{"type": "tilelayer", "name": "a", "data": [2.0]}],
        "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": 4, "tileheight": 4,
                      "tiles": {"1": {"type": "lava"}}, "tileproperties": {"1": {"id": 9}}}]})"));
    CHECK(level.properties.text("name") == "cave");
    CHECK(level.tile_info(1).type == "lava");
    CHECK(level.tile_info(1).properties.number("id") == 9);
}

}  // namespace hblank::test
