#include "console/scene_call.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <iomanip>
#include <sstream>

#if __has_include(<cxxabi.h>)
#include <cxxabi.h>
#endif

#include "base/words.hpp"

namespace hblank {
namespace {

std::string in_quotes(const std::string& text) {
    std::ostringstream out;
    out << std::quoted(text);
    return out.str();
}

std::string argument_text(const SceneArgument& argument) {
    if (const auto* text = std::get_if<std::string>(&argument)) return in_quotes(*text);
    if (const auto* flag = std::get_if<bool>(&argument)) return *flag ? "true" : "false";
    if (const auto* whole = std::get_if<std::int64_t>(&argument)) return std::to_string(*whole);
    const double number = std::get<double>(argument);
    if (!std::isfinite(number)) throw Error("a scene's argument must be a finite number");
    const std::string text = fmt::format("{}", number);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

SceneArgument parse_argument(std::istream& words) {
    const bool is_text = words.peek() == '"';
    std::string word;
    if (!(words >> std::quoted(word))) throw Error("a quotation is not closed");
    if (is_text) return word;
    if (same_word(word, "true") || same_word(word, "false")) return same_word(word, "true");
    if (const auto whole = parse_number<std::int64_t>(word)) return *whole;
    if (const auto number = parse_number<double>(word)) return *number;
    throw Error("'" + word + "' is not a number, true, false, or text in quotation marks");
}

}  // namespace

std::string detail::type_name(const std::type_info& type) {
#if __has_include(<cxxabi.h>)
    const std::unique_ptr<char, void (*)(void*)> plain(abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr),
                                                       std::free);
    std::string name = plain ? plain.get() : type.name();
#else
    std::string name = type.name();
#endif
    for (const std::string_view noise : {"(anonymous namespace)::", "`anonymous namespace'::", "struct ", "class "}) {
        for (std::size_t at = 0; (at = name.find(noise)) != std::string::npos;) name.erase(at, noise.size());
    }
    return name;
}

std::string SceneCall::text() const {
    std::string list;
    for (const SceneArgument& argument : arguments) list += (list.empty() ? "" : ", ") + argument_text(argument);
    return name + "(" + list + ")";
}

std::string scene_words(const SceneCall& call) {
    std::string words = in_quotes(call.name);
    for (const SceneArgument& argument : call.arguments) words += " " + argument_text(argument);
    return words;
}

SceneCall parse_scene_words(std::istream& words) {
    SceneCall call;
    if (!(words >> std::quoted(call.name))) throw Error("it needs a scene's name, in quotation marks");
    while (!(words >> std::ws).eof()) call.arguments.push_back(parse_argument(words));
    return call;
}

std::string scenes_text(const std::vector<SceneCall>& calls) {
    std::string text;
    for (const SceneCall& call : calls) text += (text.empty() ? "" : " under ") + call.text();
    return text.empty() ? "no scene" : text;
}

}  // namespace hblank
