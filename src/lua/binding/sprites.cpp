// Sprites, their pools, and collisions.
#include <algorithm>

#include "lua/binding/api.hpp"

namespace hblank::lua {
namespace {

void add_animations(Call& c) {
    std::vector<Sequence> sequences;
    c[2].each([&](Value one) {
        one.allow_only({"name", "tiles", "milliseconds", "loops", "in_maps"});
        sequences.push_back({one.part("name", 1).text(), one.part("tiles", 2).wholes(),
                             one.part("milliseconds", 3).whole(100), one["loops"].flag(true),
                             one["in_maps"].flag(false)});
        c.game.spend(std::ssize(sequences));
    });
    c.give(animate(c[1].as<Tileset>(), sequences));
}

/// The work of comparing a sprite's pixels.
const Sprite& compared(Call& c, Value sprite) {
    const Rect box = sprite.as<Sprite>().bounds();
    c.game.spend(std::min<std::int64_t>(std::int64_t{box.width} * box.height, limits::collision_steps) / 2);
    return sprite.as<Sprite>();
}

void give_contacts(Call& c) {
    std::array<std::vector<Sprite*>, 2> groups;
    for (const int side : {0, 1}) c[side + 1].each([&](Value sprite) { groups[side].push_back(&sprite.as<Sprite>()); });
    const std::int64_t all = c.game.sprites().count();
    c.game.spend((c[1].given() ? std::ssize(groups[0]) * std::ssize(groups[1]) : all * all) / 8);
    Collisions collisions;
    c.give_list(c[1].given() ? collisions.between(groups[0], groups[1]) : collisions.among(c.game),
                [&](Contact contact) {
                    lua_createtable(c.lua, 0, 2);
                    set_field(c.lua, "a", contact.a);
                    set_field(c.lua, "b", contact.b);
                    c.gave();
                });
}

// A pool's userdata keeps a table with the actor of each slot. An actor is the script's own table, with a `sprite`.

void add_sprite_pool(Call& c) {
    c.game.spend(100 * std::int64_t{std::clamp(c[2].whole(0), 0, limits::sprites)});
    c.give_own(
        SpritePool(c.game, c[1].is_text() ? c.game.load_tileset(c[1].text()) : c[1].as<Tileset>(), c[2].whole(0)));
    lua_newtable(c.lua);
    lua_setiuservalue(c.lua, -2, 1);
}

void push_actor(Call& c, const Sprite& sprite) {
    const int slot = c.self<SpritePool>().slot(sprite);
    lua_getiuservalue(c.lua, 1, 1);
    lua_rawgeti(c.lua, -1, slot + 1);
    lua_remove(c.lua, -2);
}

void give_actor(Call& c, const Sprite* sprite) {
    sprite != nullptr ? push_actor(c, *sprite) : lua_pushnil(c.lua);
    c.gave();
}

void spawn_actor(Call& c) {
    if (c[3].given() && !c[3].is_table()) c[3].refuse("a table");
    c.game.spend(50);
    const Sprite& sprite = c.self<SpritePool>().spawn(c[1].number(), c[2].number());
    lua_getiuservalue(c.lua, 1, 1);
    c[3].given() ? lua_pushvalue(c.lua, c[3].index()) : lua_newtable(c.lua);
    lua_pushvalue(c.lua, -1);
    lua_rawseti(c.lua, -3, c.self<SpritePool>().slot(sprite) + 1);
    set_field(c.lua, "sprite", sprite);
    c.gave();
}

/// One that was removed must not take with it the actor that has its sprite now.
void remove_actor(Call& c) {
    Sprite& sprite = c[1]["sprite"].as<Sprite>();
    push_actor(c, sprite);
    if (lua_rawequal(c.lua, -1, c[1].index()) == 0) throw Error("that actor has already been removed from its pool");
    c.game.spend(c.self<SpritePool>().count() / 16);
    c.self<SpritePool>().remove(sprite);
}

void visit_actors(Call& c, bool removes) {
    if (c[1].type() != LUA_TFUNCTION) c[1].refuse("a function");
    c.self<SpritePool>().remove_if([&](const Sprite& sprite) {
        c.game.spend(16);
        lua_settop(c.lua, 2);
        lua_pushvalue(c.lua, 2);
        push_actor(c, sprite);
        lua_call(c.lua, 1, 1);
        c.game.mark_writes();
        return removes && lua_toboolean(c.lua, -1) == 0;
    });
}

/// For a call that goes through all its sprites.
SpritePool& whole_pool(Call& c) {
    c.game.spend(std::int64_t{8} * c.self<SpritePool>().count());
    return c.self<SpritePool>();
}

// clang-format off
constexpr Entry sprite_table[] = {
    {"add_sprite(art: string|Tileset, tile?: integer): Sprite", "A sprite that shows a picture, or one tile.",
     [](Call& c) {
        c.give(c.game.add_sprite(c[1].is_text() ? c.game.load_tileset(c[1].text()) : c[1].as<Tileset>(),
                                 c[2].whole(0))); }},
    {"add_object_layer(first: Sprite, count: integer, size: Size): ObjectLayer",
     "Sprites that were added one after another, as one picture.",
     [](Call& c) { c.give(c.game.add_object_layer({c[1].as<Sprite>().id(), c[2].whole()}, c[3].size())); }},
    {"Sequence = table|{name: string, tiles: integer[], milliseconds?: integer, loops?: boolean, in_maps?: boolean}",
     "The first three may be given in order."},
    {"animate(art: Tileset, sequences: Sequence[]): Tileset",
     "The same tiles with these animations, as in `animate(hero, {{\"run\", {1, 2, 3}, 80}})`.", add_animations},

    {"Sprite:move_to(x: number, y: number)", "Puts its pivot there on the screen.",
     [](Call& c) { c.self<Sprite>().move_to(c[1].number(), c[2].number()); }},
    {"Sprite:center_pivot()", "Puts its pivot in the middle of its tile.",
     [](Call& c) { c.self<Sprite>().center_pivot(); }},
    {"Sprite:play(animation: string)", "Starts that animation, unless it is playing.",
     [](Call& c) { c.self<Sprite>().play(c[1].text()); }},
    {"Sprite:set_speed(speed: number)", "Of its animations. 2 is twice as fast.",
     [](Call& c) { c.self<Sprite>().set_speed(c[1].number()); }},
    {"Sprite:pause()", "Holds its animation.", [](Call& c) { c.self<Sprite>().pause(); }},
    {"Sprite:resume()", "", [](Call& c) { c.self<Sprite>().resume(); }},
    {"Sprite:finished(): boolean", "Whether an animation that does not loop has ended.",
     [](Call& c) { c.give(c.self<Sprite>().finished()); }},
    {"Sprite:shown_tile(): integer", "After animation.", [](Call& c) { c.give(c.self<Sprite>().shown_tile()); }},
    {"Sprite:size(): Size", "Of the tile that it shows.", [](Call& c) { c.give(c.self<Sprite>().size()); }},
    {"Sprite:bounds(): Rect", "A box on the screen that holds all of it.",
     [](Call& c) { c.give(c.self<Sprite>().bounds()); }},
    {"Sprite:palette(): Palette", "The one that it is drawn with.",
     [](Call& c) { c.give(c.self<Sprite>().palette()); }},
    {"Sprite:layer(): ObjectLayer?", "The object layer that it is in.",
     [](Call& c) { c.give(c.self<Sprite>().layer()); }},
    {"ObjectLayer:size(): Size", "", [](Call& c) { c.give(c.self<ObjectLayer>().size()); }},

    {"touches(sprite: Sprite, other: Sprite|Plane): boolean",
     "Whether they share a pixel that is not clear. A plane may be hidden.", [](Call& c) {
        c.give(c[2].is(Kind::Plane) ? touches(compared(c, c[1]), c[2].as<Plane>())
                                    : touches(compared(c, c[1]), c[2].as<Sprite>())); }},
    {"collisions(first?: Sprite[], second?: Sprite[]): {a: Sprite, b: Sprite}[]",
     "The pairs that touch: of all sprites, or one from each list.", give_contacts},

    {"Actor = {sprite: Sprite}|table", "A table of your own fields, and its sprite."},
    {"add_pool(art: string|Tileset, count?: integer): Pool",
     "Sprites that come and go, such as bullets. It uses each again.", add_sprite_pool},
    {"Pool:model(): Sprite",
     "A hidden sprite whose registers each new one starts with. Its pivot starts in the middle.",
     [](Call& c) { c.give(c.self<SpritePool>().model()); }},
    {"Pool:spawn(x: number, y: number, fields?: table): Actor",
     "Gives that table, or a new one, with a `sprite` in it.", spawn_actor},
    {"Pool:remove(actor: Actor)", "", remove_actor},
    {"Pool:keep(lives: fun(actor: Actor): boolean)", "Removes each for which the function does not return true.",
     [](Call& c) { visit_actors(c, true); }},
    {"Pool:each(visit: fun(actor: Actor))", "From the oldest. This and keep() may spawn and remove.",
     [](Call& c) { visit_actors(c, false); }},
    {"Pool:clear()", "", [](Call& c) { whole_pool(c).clear(); }},
    {"Pool:count(): integer", "", [](Call& c) { c.give(c.self<SpritePool>().count()); }},
    {"Pool:sprites(): Sprite[]", "Those that are out, from the oldest.",
     [](Call& c) { c.give_list(c.self<SpritePool>().sprites()); }},
    {"Pool:of(sprite: Sprite): Actor", "", [](Call& c) { give_actor(c, &c[1].as<Sprite>()); }},
    {"Pool:touching(sprite: Sprite): Actor?", "The oldest that shares a pixel with it.",
     [](Call& c) { give_actor(c, whole_pool(c).touching(compared(c, c[1]))); }},
};
// clang-format on

}  // namespace

std::span<const Entry> sprite_entries() { return sprite_table; }

}  // namespace hblank::lua
