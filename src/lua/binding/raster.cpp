// What changes from line to line: handlers, effects and tables.
#include <algorithm>
#include <bit>

#include "base/words.hpp"
#include "effects/catalog.hpp"
#include "lua/binding/api.hpp"

namespace hblank::lua {
namespace {

/// What the two kinds of effect that are a script's function share.
struct ScriptedMotion {
    static constexpr std::string_view name = "script";

    Game* game = nullptr;
    std::shared_ptr<Sandbox::Kept> function;
    double speed = 1;
    double frames = 0;

    void push_function_and_line(lua_State* lua, const EffectLine& at) const {
        function->push(lua);
        lua_createtable(lua, 0, 6);
        set_field(lua, "line", at.line);
        set_field(lua, "time", at.time);
        set_field(lua, "phase", at.phase);
        set_field(lua, "strength", at.strength);
        set_field(lua, "screen", at.screen);
        set_field(lua, "picture", at.picture);
    }
    Parameters parameters() {
        return {{"rate", &speed, -30, 30, "Phase a frame"}, {"period", &frames, 0, 600, "Frames until it repeats"}};
    }
    double rate() const { return speed; }
    Period period() const { return {frames}; }
};

struct ScriptedEffect : ScriptedMotion {
    void apply(const EffectLine& at, PlaneRegisters& registers) const {
        const auto running = std::make_shared<char>();
        game->run_apart([&](lua_State* lua) {
            push_function_and_line(lua, at);
            push_handle(lua, Kind::PlaneRegisters, &registers, running);
            lua_call(lua, 2, 0);
        });
    }
};

struct ScriptedColors : ScriptedMotion {
    void recolor(const EffectLine& at, Palette::Colors& colors) const {
        const auto running = std::make_shared<char>();
        game->run_apart([&](lua_State* lua) {
            push_function_and_line(lua, at);
            push_handle(lua, Kind::PaletteColors, &colors, running);
            lua_call(lua, 2, 0);
        });
    }
};

std::vector<VideoObject*> targets_of(Value target) {
    if (target.is(Kind::Level)) return target.as<Level>().targets();
    if (!target.is_table()) return {&target.as<VideoObject>()};
    std::vector<VideoObject*> all;
    target.each([&](Value one) { all.push_back(&one.as<VideoObject>()); });
    if (all.empty()) target.refuse("a list of at least one");
    return all;
}

std::shared_ptr<Effect> make_effect(Call& c) {
    if (c[2].type() == LUA_TFUNCTION) {
        const ScriptedMotion motion{&c.game, c[2].function()};
        if (c[3]["recolors"].flag(false)) return std::make_shared<Running<ScriptedColors>>(ScriptedColors{motion});
        return std::make_shared<Running<ScriptedEffect>>(ScriptedEffect{motion});
    }
    const EffectKind& kind = effect_kinds()[c[2].choice(names_of(effect_kinds()))];
    const Value preset = c[3]["preset"];
    return preset.given() ? kind.presets[preset.choice(names_of(kind.presets))].make() : kind.make();
}

void add_any_effect(Call& c) {
    const std::shared_ptr<Effect> effect = make_effect(c);
    RunningEffect running{effect.get(), effect->all_parameters(), c.game.adding_scene()};
    Names keys = names_of(running.parameters);
    keys.emplace_back(c[2].is_text() ? "preset" : "recolors");
    c[3].allow_only(keys);
    for (const Parameter& parameter : running.parameters) {
        if (const Value value = c[3][parameter.name.c_str()]; value.given()) assign(parameter, value);
    }
    c.game.spend(1000);
    for (VideoObject* target : targets_of(c[1])) c.game.bind_effect(*target, effect);
    c.give_own(std::move(running));
}

/// What a table or a gradient writes to: a register, a palette's entry or a column's offset.
class Destination {
public:
    Destination(Game& game, Value owner, Value place) : game_(game) {
        if (!owner.is(Kind::Screen)) object_ = &owner.as<VideoObject>();
        lifetime_ = owner.handle()->lifetime;
        const Kind kind = owner.handle()->kind;
        if (kind == Kind::Palette || kind == Kind::ColumnOffsets) {
            index_ = place.whole();
            its.type = kind == Kind::Palette ? RegisterType::color : RegisterType::fixed;
            game.peek(address());
        } else {
            if (registers_of(kind).empty()) owner.refuse("a plane, a sprite, a palette or the screen");
            index_ = static_cast<int>(place.choice(names_of(registers_of(kind))));
            its = registers_of(kind)[index_];
        }
        if (its.type == RegisterType::object) place.refuse("a register that holds no object");
    }

    operator double() const { return lifetime_.expired() ? Fixed() : Fixed::from_raw(game_.peek(address())); }
    Destination& operator=(Fixed coded) {
        if (!lifetime_.expired()) game_.poke(address(), coded.raw());
        return *this;
    }
    Destination& operator=(Color color) { return *this = Fixed::from_raw(std::bit_cast<std::uint32_t>(color)); }

    Register its;

private:
    Address address() const {
        return object_ == nullptr ? Address{Device::screen, 0, index_}
                                  : Address{object_->device(), object_->id(), index_};
    }

    Game& game_;
    const VideoObject* object_ = nullptr;
    Lifetime lifetime_;
    int index_ = 0;
};

/// The handler refers to its destination, so it is made to own it.
void keep_with(Handler& handler, const std::shared_ptr<Destination>& destination) {
    handler.run = [run = std::move(handler.run), destination](int line) { run(line); };
}

void check_line_count(std::size_t count, Value list) {
    if (count == limits::screen_side) list.refuse("a list of at most " + std::to_string(limits::screen_side));
}

std::vector<Fixed> coded_values(const Register& its, Value list) {
    std::vector<Fixed> values;
    list.each([&](Value value) {
        check_line_count(values.size(), list);
        values.push_back(Fixed::from_raw(register_code(its, value)));
    });
    return values;
}

std::vector<ColorStop> stops_of(Value list) {
    std::vector<ColorStop> stops;
    list.each([&](Value stop) {
        check_line_count(stops.size(), list);
        stops.push_back({stop.part("line", 1).whole(), stop.part("color", 2).color()});
    });
    return stops;
}

void add_any_table(Call& c) {
    const auto to = std::make_shared<Destination>(c.game, c[2], c[3]);
    Table<Fixed>& table = add_table<Destination&, Fixed>(c.game, c[1].text(), *to, coded_values(to->its, c[4]),
                                                         c[5].lines(), c.game.place());
    keep_with(*table.handler, to);
    c.give_own(RunningTable{&table, to->its});
}

void add_any_gradient(Call& c) {
    const auto to = std::make_shared<Destination>(c.game, c[2], c[3]);
    if (to->its.type != RegisterType::color) c[3].refuse("one that holds a colour");
    Gradient& gradient = add_gradient(c.game, c[1].text(), *to, stops_of(c[4]), c[5].lines(), c.game.place());
    keep_with(*gradient.handler, to);
    c.give_part(gradient);
}

Table<Fixed>& own_table(Call& c) { return *c.self<RunningTable>().table; }

void use_table_value(Call& c) {
    const Register& its = c.self<RunningTable>().target;
    std::vector<Fixed>& values = own_table(c).values;
    const int place = c[1].whole();
    const bool is_within = place >= 1 && place <= std::ssize(values);
    if (const auto value = c.assigned()) {
        if (!is_within) c[1].refuse("from 1 to " + std::to_string(values.size()));
        values[place - 1] = Fixed::from_raw(register_code(its, *value));
    } else if (is_within) {
        push_register(c.lua, its, values[place - 1].raw());
        c.gave();
    }
}

/// It gives one of its arguments, so an integer stays one.
void give_clamped(Call& c) {
    const int capped = c[1].number() > c[3].number() ? 3 : 1;
    const Value nearest = c[c[capped].number() < c[2].number() ? 2 : capped];
    if (nearest.type() != LUA_TNUMBER) return c.give(nearest.number());
    lua_pushvalue(c.lua, nearest.index());
    c.gave();
}

// clang-format off
constexpr Entry raster_table[] = {
    {"line(): integer", "The line to be drawn next.", [](Call& c) { c.give(c.game.line()); }},
    {"in_frame(): boolean", "False in VBLANK.", [](Call& c) { c.give(c.game.in_frame()); }},
    {"add_handler(name: string, run: fun(line: integer), lines?: Lines): Handler",
     "It runs just before each of its lines is drawn, in the order added.", [](Call& c) {
        c.give_part(c.game.add_handler(
            c[1].text(), [&game = c.game, run = c[2].function()](int line) { game.call(*run, line); }, c[3].lines(),
            c.game.place())); }},
    {"Handler.name: string", "", [](Call& c) { c.give(c.self<Handler>().name); }},
    {"Handler.lines: Lines", "A change stays, even from HBLANK.", [](Call& c) { c.access(&c.self<Handler>().lines); }},
    {"Handler.enabled: boolean", "A change stays, even from HBLANK.",
     [](Call& c) { c.access(&c.self<Handler>().enabled); }},

    {"EffectLine = {line: integer, time: number, phase: number, strength: number, screen: Size, picture: Size}",
     "All that an effect may depend on."},
    {"Target = Plane|Sprite|ObjectLayer|Level|(Plane|Sprite|ObjectLayer)[]", "What an effect bends."},
    {"add_effect(target: Target, effect: EffectName|fun(at: EffectLine, registers: PlaneRegisters), "
     "settings?: table): Effect",
     "Bends it, as in `add_effect(sea, \"wave\", {amplitude = 8})`. A function must change nothing but its registers.",
     add_any_effect},
    {"PaletteColors.[integer]: Color", "With `recolors = true`, an effect's function gets these in place of registers.",
     [](Call& c) { c.access(&c.self<Palette::Colors>()[c[1].entry()]); }},
    {"bind_effect(target: Target, effect: Effect)", "Puts an effect on one more thing, or back on.", [](Call& c) {
        for (VideoObject* target : targets_of(c[1])) c.game.bind_effect(*target, *c[2].as<RunningEffect>().effect); }},
    {"remove_effect(effect: Effect)", "Takes it off all that it bends.", [](Call& c) {
        c.game.spend(std::ssize(c.game.effects()));
        c.game.remove_effect(*c[1].as<RunningEffect>().effect); }},
    {"Effect:forget_phase()", "Goes on as if its speed had always been what it is now.",
     [](Call& c) { c.self<RunningEffect>().effect->forget_phase(); }},
    {"ease(curve: Ease, t: number): number", "From 0 to 1 as `t` goes from 0 to 1, as in `ease(\"in_out_sine\", t)`.",
     [](Call& c) { c.give(ease(static_cast<Ease>(c[1].choice(ease_names())), c[2].number())); }},
    {"clamp(value: number, low: number, high: number): number",
     "The nearest to `value` from `low` to `high`. If they cross, `low` wins.", give_clamped},

    {"add_table(name: string, owner: Plane|Sprite|ObjectLayer|Palette|ColumnOffsets|Screen, register: string|integer, "
     "values: any[], lines?: Lines): Table",
     "A value for each line, as in `add_table(\"wobble\", sea, \"scroll_x\", {0, 1, 2, 1})`.", add_any_table},
    {"Table.[integer]: any", "Its values, which count from 1 as in the list that gave them.", use_table_value},
    {"Table.values: any[]", "Assign a list, or change one value.", [](Call& c) {
        const auto list = c.assigned();
        if (!list) return c.give_part(c.self<RunningTable>());
        own_table(c).values = coded_values(c.self<RunningTable>().target, *list); }},
    {"Table.hold: integer", "Lines a value.", [](Call& c) { c.access(&own_table(c).hold); }},
    {"Table.shift: integer", "Moves it up by so many lines.", [](Call& c) { c.access(&own_table(c).shift); }},
    {"Table.repeats: boolean", "If not, the first and last values go on beyond its ends.",
     [](Call& c) { c.access(&own_table(c).repeat); }},
    {"Table.relative: boolean", "A number is added to what the register held.", [](Call& c) {
        if (c.self<RunningTable>().target.type > RegisterType::whole)
            throw Error("only a table of numbers can be relative");
        c.access(&own_table(c).relative); }},
    {"Table.handler: Handler", "", [](Call& c) { c.give_part(*own_table(c).handler); }},
    {"add_gradient(name: string, owner: Plane|Sprite|ObjectLayer|Palette|Screen, register: string|integer, "
     "stops: [integer, Color][], lines?: Lines): Gradient",
     "Colours down the screen, as in `add_gradient(\"sky\", screen, \"backdrop\", {{0, 0x102060}, {160, 0xf08050}})`.",
     add_any_gradient},
    {"Gradient:set_stops(stops: [integer, Color][])", "From the top down.",
     [](Call& c) { c.self<Gradient>().stops = stops_of(c[1]); }},
    {"Gradient:at(line: integer): Color", "", [](Call& c) { c.give(c.self<Gradient>().at(c[1].whole())); }},
    {"Gradient.hold: integer", "Lines a colour: more gives bands.",
     [](Call& c) { c.access(&c.self<Gradient>().hold); }},
    {"Gradient.handler: Handler", "", [](Call& c) { c.give_part(*c.self<Gradient>().handler); }},
};
// clang-format on

}  // namespace

std::span<const Entry> raster_entries() { return raster_table; }

}  // namespace hblank::lua
