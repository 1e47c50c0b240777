#include "lua/binding/api.hpp"

#include <algorithm>
#include <map>

#include "base/words.hpp"

namespace hblank::lua {
namespace {

/// From "a: A, b?: {c: C, d: D})", up to the bracket that closes it.
std::vector<Member::Argument> typed_names(std::string_view list) {
    std::vector<Member::Argument> all;
    int depth = 0;
    for (std::size_t at = 0, start = 0; depth >= 0; ++at) {
        if (list[at] == '(' || list[at] == '{') ++depth;
        if (list[at] == ')' || list[at] == '}') --depth;
        if (depth > 0 || (depth == 0 && list[at] != ',') || at == 0) continue;
        const std::string_view part = trimmed(list.substr(start, at - start));
        all.push_back({part.substr(0, part.find_first_of("?:")), part.substr(part.find(':') + 2), {}});
        start = at + 1;
    }
    return all;
}

Member parse_entry(const Entry& entry) {
    Member member{&entry};
    std::string_view rest = entry.signature;
    if (const std::size_t dot = rest.find_first_of(".:( "); rest[0] <= 'Z' && rest[dot] != ' ') {
        member.owner = rest.substr(0, dot);
        rest.remove_prefix(dot + 1);
    }
    member.name = rest.substr(0, rest.find_first_of(":( "));
    rest.remove_prefix(member.name.size());
    if (rest[0] == '(') {
        member.arguments = typed_names(rest.substr(1));
        member.adds = member.name.starts_with("add_") || member.name.starts_with("load_") ||
                      rest.ends_with("): Tileset") || member.owner == "Text";
    } else {
        member.form = rest[0] == ':' ? Member::Form::field : Member::Form::type;
        rest = trimmed(rest.substr(2));
    }
    member.type = rest;
    return member;
}

std::vector<Member> parse_entries() {
    std::vector<Member> all;
    for (const auto entries : {video_entries(), sprite_entries(), raster_entries(), level_entries(), game_entries()}) {
        for (const Entry& entry : entries) all.push_back(parse_entry(entry));
    }
    for (Member& member : all) {
        for (Member::Argument& argument : member.arguments) {
            std::string_view type = argument.type.substr(argument.type.rfind('|') + 1);
            if (const int named = find_name(all, type); named >= 0 && type[0] <= 'Z') type = all[named].type;
            if (argument.type.starts_with('{')) type = argument.type;
            if (!type.starts_with('{') || !type.ends_with('}') || type.starts_with("{[")) continue;
            argument.keys = names_of(typed_names(type.substr(1)));
        }
    }
    return all;
}

}  // namespace

const std::vector<Member>& members() {
    static const std::vector<Member> all = parse_entries();
    return all;
}

Choices choices_of(std::string_view type) {
    static const auto all = [] {
        std::map<std::string_view, Names> found;
        for (const Member& member : members()) {
            if (member.type.starts_with('"')) found[member.name] = split(member.type, "\"|");
        }
        return found;
    }();
    return all.at(type);
}

Value Call::operator[](int place) const {
    const bool is_named = place >= 1 && place <= std::ssize(member_.arguments);
    const std::string_view name = is_named ? member_.arguments[place - 1].name : "the index";
    return {lua, place + (member_.owner.empty() ? 0 : 1), name};
}

std::optional<Value> Call::assigned() {
    if (!std::exchange(assigns_, false)) return {};
    return Value(lua, 3, member_.name[0] == '[' ? "the value" : member_.name);
}

void Call::access(decltype(Parameter::value) field) {
    const Parameter parameter{{}, field};
    if (const auto value = assigned()) return assign(parameter, *value);
    give(parameter);
}

void Call::access(std::string& field) {
    if (const auto value = assigned()) {
        field = value->text();
    } else {
        give(field);
    }
}

void Call::check_arguments() const {
    const int most = static_cast<int>(member_.arguments.size());
    if (!member_.owner.empty() && lua_type(lua, 1) != LUA_TUSERDATA) {
        throw Error("call it with a colon, as in " + lower_case(member_.owner) + ":" + std::string(member_.name) +
                    "()");
    }
    if (argument_count() > most && (most == 0 || member_.arguments.back().name != "...")) {
        throw Error("too many arguments; it takes " + std::string(member_.type));
    }
    // Those that were left out become nil, below whatever reading the others pushes.
    lua_settop(lua, std::max(given_, most + 1));
    for (int place = 1; place <= most; ++place) {
        if (const Names& keys = member_.arguments[place - 1].keys; !keys.empty()) (*this)[place].allow_only(keys);
    }
}

int Call::run() {
    constexpr int steps_a_call = 8;
    constexpr int steps_a_load = 2000;
    constexpr int steps_a_failure = 10'000;
    game.spend(member_.name.starts_with("load_") ? steps_a_load : steps_a_call);
    game.mark_writes();
    game.confinement().take_refusal();
    if (member_.form == Member::Form::field) {
        member_.entry->run(*this);
        if (assigns_) throw Error(std::string(member_.owner) + "." + std::string(member_.name) + " cannot be assigned");
        return results_;
    }
    try {
        check_arguments();
        member_.entry->run(*this);
    } catch (const Error& error) {
        game.spend(steps_a_failure);
        if (member_.adds) game.count_video_memory();
        throw Error(std::string(member_.name) + ": " + error.what() + game.take_refusal());
    }
    if (member_.adds) game.count_video_memory();
    return results_;
}

}  // namespace hblank::lua
