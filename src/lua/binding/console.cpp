// A game's own handlers and modules, and all that passes between it and the outside.
#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "lua/binding/api.hpp"

namespace hblank::lua {
namespace {

void access_function(Call& c, std::shared_ptr<Sandbox::Kept>& function, Handler* handler) {
    if (const auto value = c.assigned()) {
        function = value->given() ? value->function() : nullptr;
        if (handler == nullptr) return;
        handler->enabled = value->given();
        if (value->given()) handler->added_at = c.game.place_of_function(c.lua, value->index());
    } else if (function) {
        function->push(c.lua);
        c.gave();
    }
}

void require_module(Call& c) {
    std::string file = c[1].text();
    if (file.ends_with(".lua")) file.resize(file.size() - 4);
    if (file.find('/') == std::string::npos) std::ranges::replace(file, '.', '/');
    file += ".lua";
    luaL_getsubtable(c.lua, LUA_REGISTRYINDEX, "modules");
    const int modules = lua_gettop(c.lua);
    c.gave();
    if (lua_getfield(c.lua, modules, file.c_str()) != LUA_TNIL) return;
    if (!c.game.loading.insert(file).second) throw Error(file + " requires itself, or a module that requires it");
    const auto unmark = [&](Game* game) { game->loading.erase(file); };
    const std::unique_ptr<Game, decltype(unmark)> marked(&c.game, unmark);
    c.game.push_script(c.lua, file);
    lua_pushvalue(c.lua, 1);
    lua_call(c.lua, 1, 1);
    if (lua_isnil(c.lua, -1)) lua_pushboolean(c.lua, 1);
    lua_pushvalue(c.lua, -1);
    lua_setfield(c.lua, modules, file.c_str());
}

/// The field of a tunable that is not a number.
struct TunableField {
    enum class Place : std::uint8_t {};

    bool flag = false;
    Color color;
    Place place = {};
    std::vector<std::string> words;
    Names names;
};

Parameter add_other_tunable(Call& c) {
    const auto field = std::make_shared<TunableField>();
    Parameter parameter{c[1].text(), &field->flag, 0, 1, c[c[3].is_table() ? 4 : 3].text("")};
    if (c[2].is_text()) parameter.value = &field->color;
    if (c[3].is_table()) {
        field->words = c[3].texts();
        field->names = names_of(field->words);
        if (field->words.size() > 256) c[3].refuse("at most 256 choices");
        parameter.value = Choice(field->place, field->names);
    }
    assign(parameter, c[2]);
    c.game.add_tunable(parameter);
    c.game.tunable_fields[parameter.name] = field;
    return parameter;
}

void add_any_tunable(Call& c) {
    c.game.spend(1000 + 100 * std::ssize(c.game.tunables()));
    if (c[2].type() == LUA_TBOOLEAN || c[2].is_text()) return c.give_own(add_other_tunable(c));
    double& number = c.game.tunable(c[1].text(), c[2].number(), c[3].number(), c[4].number(), c[5].text(""));
    c.give_own(Parameter{{}, &number}, c.game.lifetime(0));
}

Button button_of(Value button) { return static_cast<Button>(button.choice(choices_of("Button"))); }

PointerButton pointer_button(Call& c) { return c[1].choice(choices_of("PointerButton"), PointerButton::left); }

void give_saved(Call& c) {
    const SavedValues& values = c.game.saved_values();
    const auto found = values.find(c[1].text());
    const auto* text = found == values.end() ? nullptr : std::get_if<std::string>(&found->second);
    if (found == values.end() || (c[2].given() && c[2].is_text() != (text != nullptr))) {
        lua_pushvalue(c.lua, c[2].index());
        return c.gave();
    }
    if (text != nullptr) return c.give(*text);
    const double number = std::get<double>(found->second);
    if (c[2].type() == LUA_TBOOLEAN) return c.give(number != 0);
    if (number != std::floor(number) || std::abs(number) > 0x1p53) return c.give(number);
    lua_pushinteger(c.lua, static_cast<lua_Integer>(number));
    c.gave();
}

/// For what the console owns. A script can only read it.
template <class T>
void give_lasting(Call& c, const T& object) {
    push_handle(c.lua, kind_of<T>, const_cast<T*>(&object), c.game.lifetime(0));
    c.gave();
}

double number_or_flag(Value value) {
    if (value.type() != LUA_TBOOLEAN) return value.number();
    return value.flag() ? 1 : 0;
}

SceneCall scene_call_of(Call& c) {
    SceneCall call{c[1].text()};
    const Names names = c.game.find_scenes(c.lua);
    if (std::ranges::count(names, call.name) == 0) throw Error(no_such("function of `scenes`", call.name, names));
    for (int place = 2; place <= c.argument_count(); ++place) {
        const Value argument(c.lua, place, "a scene's argument");
        if (argument.type() == LUA_TBOOLEAN) {
            call.arguments.emplace_back(argument.flag());
        } else if (lua_isinteger(c.lua, place) != 0) {
            call.arguments.emplace_back(std::int64_t{lua_tointeger(c.lua, place)});
        } else if (argument.is_text()) {
            call.arguments.emplace_back(argument.text());
        } else {
            if (argument.type() != LUA_TNUMBER && !argument.is(Kind::Tunable))
                argument.refuse("a number, a string or a boolean");
            call.arguments.emplace_back(argument.number());
        }
        c.game.spend(200);
    }
    return call;
}

// clang-format off
constexpr Entry game_table[] = {
    {"Rom.on_vblank: fun()", "Once a frame, after the pads are read. Its writes stay.",
     [](Call& c) { access_function(c, c.game.running_part().on_vblank, nullptr); }},
    {"Rom.on_hblank: fun(line: integer)", "Just before each line is drawn. Its writes last to the end of the frame.",
     [](Call& c) { access_function(c, c.game.running_part().on_hblank, c.game.running_part().hblank); }},
    {"Rom.description: string", "One line, for `hblank list`.", [](Call& c) { c.access(c.game.description); }},
    {"frame(): integer", "The frame being drawn, from 0. In a scene, the frames that it has run.",
     [](Call& c) { c.give(c.game.clock(c.game.running_scene())); }},
    {"require(module: string): any",
     "Runs \"a/b.lua\" of the ROM's folder for \"a.b\", once, and gives what it returns.", require_module},
    {"load_text(file: string): string", "The bytes of a data file of the ROM's own.",
     [](Call& c) { c.give(c.game.read(c[1].text())); }},

    {"scenes: table<string, function>",
     "Each function here is a scene. What it adds, and the on_vblank and on_hblank that it assigns, end with it.",
     [](Call& c) {
        lua_newtable(c.lua);
        c.gave(); }},
    {"go_to(scene: string, ...: number|string|boolean)",
     "At the next frame, ends every scene and calls `scenes[scene](...)`.",
     [](Call& c) { c.game.go_to(scene_call_of(c)); }},
    {"push(scene: string, ...: number|string|boolean)",
     "The same in front of the others, which stand still until it is popped.",
     [](Call& c) { c.game.push(scene_call_of(c)); }},
    {"pop()", "At the next frame, ends the scene in front.", [](Call& c) { c.game.pop(); }},

    {"tunable(name: string, value: number|boolean|string, low?: number|string[], high?: number|string, "
     "help?: string): Tunable",
     "A number for --set and the sliders, as in `local depth = tunable(\"depth\", 8, 0, 20)`. Or a boolean, "
     "a \"#colour\", or a word and its choices.", add_any_tunable},
    {"Tunable.value: any", "As it is now. In arithmetic and in hblank's calls, the tunable itself will do.",
     [](Call& c) { c.access(c.self<Parameter>().value); }},
    {"add_tunables(effect: Effect)", "Each of its parameters becomes a tunable.", [](Call& c) {
        if (c[1].as<RunningEffect>().scene > c.game.adding_scene())
            throw Error("the effect would end before its tunables");
        c.game.add_tunables(c[1].as<RunningEffect>().parameters); }},
    {"breakpoint(message?: string)", "Pauses here if the debugger is open.",
     [](Call& c) { c.game.breakpoint(c[1].text(""), c.game.place()); }},
    {"watch(name: string, value: number|boolean)", "Shows a value of this frame in the debugger and the trace.",
     [](Call& c) { c.game.watch(printable(c[1].text()), number_or_flag(c[2])); }},
    {"show_box(area: Rect, color?: Color, label?: string)",
     "The debugger draws this box of the screen over this frame.",
     [](Call& c) { c.game.show_box(c[1].rect(), c[2].color(rgb(0x40ff40)), printable(c[3].text(""))); }},

    {R"(Button = "left"|"right"|"up"|"down"|"a"|"b"|"x"|"y"|"start"|"select")", ""},
    {"pad(player?: integer): Pad", "The controls of player 0 or 1.",
     [](Call& c) { give_lasting(c, c.game.pad(c[1].whole(0))); }},
    {"Pad:held(button: Button): boolean", "", [](Call& c) { c.give(c.self<Pad>().held(button_of(c[1]))); }},
    {"Pad:pressed(button: Button): boolean", "Held now, and not in the frame before.",
     [](Call& c) { c.give(c.self<Pad>().pressed(button_of(c[1]))); }},
    {"Pad:released(button: Button): boolean", "Held in the frame before, and not now.",
     [](Call& c) { c.give(c.self<Pad>().released(button_of(c[1]))); }},
    {"Pad:x(): integer", "-1, 0 or 1. Right is positive.", [](Call& c) { c.give(c.self<Pad>().x()); }},
    {"Pad:y(): integer", "-1, 0 or 1. Down is positive.", [](Call& c) { c.give(c.self<Pad>().y()); }},
    {"Pad:touched(): boolean", "Whether any button has been pressed yet.",
     [](Call& c) { c.give(c.self<Pad>().touched()); }},
    {"new_pad(): Pad", "A pad of your own, for a game that plays itself.",
     [](Call& c) { c.give_own(Pad(), c.game.lifetime(0)); }},
    {"Pad:advance(held: Button[])", "Gives a pad of your own this frame's buttons.", [](Call& c) {
        Buttons held = 0;
        c[1].each([&](Value button) { held |= bit(button_of(button)); });
        c.self<Pad>();
        if (!c[0].handle()->owned) throw Error("only the player works this pad; make one with new_pad()");
        c.self<Pad>().advance(held); }},
    {"bind_key(key: string, button: Button, player?: integer)",
     "From now on that key, such as \"q\" or \"space\", presses the button.",
     [](Call& c) { c.game.bind_key(c[1].text(), button_of(c[2]), c[3].whole(0)); }},
    {"unbind_keys()", "Takes away every binding, the usual ones included.", [](Call& c) { c.game.unbind_keys(); }},
    {R"(PointerButton = "left"|"right"|"middle")", "A finger is the left."},
    {"pointer(): Pointer", "The mouse or a finger.", [](Call& c) { give_lasting(c, c.game.pointer()); }},
    {"Pointer:x(): integer", "In screen pixels.", [](Call& c) { c.give(c.self<Pointer>().x()); }},
    {"Pointer:y(): integer", "In screen pixels.", [](Call& c) { c.give(c.self<Pointer>().y()); }},
    {"Pointer:position(): Point", "", [](Call& c) { c.give(c.self<Pointer>().position()); }},
    {"Pointer:on_screen(): boolean", "", [](Call& c) { c.give(c.self<Pointer>().on_screen()); }},
    {"Pointer:held(button?: PointerButton): boolean", "",
     [](Call& c) { c.give(c.self<Pointer>().held(pointer_button(c))); }},
    {"Pointer:pressed(button?: PointerButton): boolean", "",
     [](Call& c) { c.give(c.self<Pointer>().pressed(pointer_button(c))); }},
    {"Pointer:released(button?: PointerButton): boolean", "",
     [](Call& c) { c.give(c.self<Pointer>().released(pointer_button(c))); }},

    {"play_sound(file: string, options?: {volume?: number, pan?: number})",
     "A WAV, Ogg or MP3 file. Volume is 0 to 1, and pan -1 to 1.",
     [](Call& c) { c.game.play_sound(c[1].text(), {c[2]["volume"].number(1), c[2]["pan"].number(0)}); }},
    {"play_music(file: string, options?: {volume?: number, fade?: integer, loop?: boolean})",
     "It loops, and fades in over so many frames.", [](Call& c) {
        c.game.play_music(c[1].text(), {c[2]["volume"].number(1), c[2]["fade"].whole(0), c[2]["loop"].flag(true)}); }},
    {"stop_music(fade?: integer)", "It fades out over so many frames.",
     [](Call& c) { c.game.stop_music(c[1].whole(0)); }},
    {"saved(name: string, otherwise?: number|string|boolean): any",
     "What this run or an earlier one saved, if it is of that kind.", give_saved},
    {"save(name: string, value: number|string|boolean|nil)", "Keeps it for later runs. Nil erases it.", [](Call& c) {
        c.game.spend(1000);
        if (!c[2].given()) return c.game.erase_saved(c[1].text());
        c[2].is_text() ? c.game.save(c[1].text(), c[2].text()) : c.game.save(c[1].text(), number_or_flag(c[2])); }},
    {"quit()", "Closes the window when this frame ends.", [](Call& c) { c.game.quit(); }},
};
// clang-format on

}  // namespace

std::span<const Entry> game_entries() { return game_table; }

}  // namespace hblank::lua
