#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <type_traits>
#include <typeinfo>
#include <utility>
#include <variant>
#include <vector>

#include "hblank/handler.hpp"

// How a scene is named and made. A game needs only go_to() and push(): see scene.hpp.
namespace hblank {

class Scene;

using SceneArgument = std::variant<bool, std::int64_t, double, std::string>;

/// A scene and what it is started with. It holds only plain values, so it outlasts the scene that asked for it, and
/// means the same to a reloaded game.
struct SceneCall {
    std::string name;
    std::vector<SceneArgument> arguments = {};

    /// As in `Stage(3, "cave")`.
    std::string text() const;

    friend bool operator==(const SceneCall&, const SceneCall&) = default;
};

/// How to make one kind of scene.
struct SceneType {
    std::string name;
    std::function<std::unique_ptr<Scene>(const SceneCall&)> make;
    bool has_hblank = false;
    CodePlace defined_at = {};
    bool (*accepts)(const SceneCall&) = nullptr;  ///< Null if any arguments will do.
};

// Each module has a list of scenes of its own.
#ifdef _WIN32
#define HBLANK_PER_MODULE
#else
#define HBLANK_PER_MODULE [[gnu::visibility("hidden")]]
#endif

namespace detail {

std::string type_name(const std::type_info& type);

HBLANK_PER_MODULE inline std::vector<SceneType>& scene_types() {
    static std::vector<SceneType> types;
    return types;
}

/// What a scene's constructor is given for an argument of this type.
template <class T>
using Plain = std::conditional_t<std::is_convertible_v<T, std::string_view>, std::string, T>;

/// Which of SceneArgument's types holds it.
template <class T>
using Held = std::conditional_t<std::is_same_v<T, bool> || std::is_same_v<T, std::string>, T,
                                std::conditional_t<std::is_floating_point_v<T>, double, std::int64_t>>;

template <class T>
T from_argument(const SceneArgument& argument) {
    return static_cast<T>(std::get<Held<T>>(argument));
}

template <class T>
bool fits(const SceneArgument& argument) {
    const auto* held = std::get_if<Held<T>>(&argument);
    return held != nullptr && (std::is_same_v<Held<T>, double> || Held<T>(static_cast<T>(*held)) == *held);
}

template <class T, class... Arguments, std::size_t... places>
bool list_scene_type(std::index_sequence<places...> /*places*/) {
    static_assert(std::is_base_of_v<Scene, T>, "a scene must be derived from hblank::Scene");
    constexpr bool inherits_hblank =
        requires { requires std::is_same_v<decltype(&T::on_hblank), void (Scene::*)(int)>; };
    scene_types().push_back({type_name(typeid(T)),
                             []([[maybe_unused]] const SceneCall& call) {
                                 return std::unique_ptr<std::conditional_t<true, Scene, T>>(
                                     new T(from_argument<Arguments>(call.arguments[places])...));
                             },
                             !inherits_hblank,
                             {},
                             [](const SceneCall& call) {
                                 return call.arguments.size() == sizeof...(places) &&
                                        (fits<Arguments>(call.arguments[places]) && ...);
                             }});
    return true;
}

/// Lists the scene as the module loads, before any game code can ask for it.
template <class T, class... Arguments>
HBLANK_PER_MODULE inline const bool scene_is_listed =
    list_scene_type<T, Arguments...>(std::index_sequence_for<Arguments...>());

template <class T, class... Arguments>
SceneCall scene_call(const Arguments&... arguments) {
    static_assert(((std::is_arithmetic_v<Arguments> || std::is_enum_v<Arguments> ||
                    std::is_same_v<Plain<Arguments>, std::string>) &&
                   ...),
                  "a scene takes only numbers, enums and strings. Keep anything else in the ROM, for rom<Game>()");
    static_cast<void>(scene_is_listed<T, Plain<Arguments>...>);
    return {type_name(typeid(T)), {SceneArgument(static_cast<Held<Plain<Arguments>>>(arguments))...}};
}

}  // namespace detail
}  // namespace hblank
