#include "effects/parameter_text.hpp"

#include <array>
#include <charconv>
#include <cstdio>
#include <optional>

#include "base/words.hpp"
#include "hblank/error.hpp"

namespace hblank {
namespace {

template <class T>
bool store(T* field, const std::optional<T>& value) {
    if (value) *field = *value;
    return value.has_value();
}

// Each type has a read, a write and a description of what it accepts.

bool read(double* field, std::string_view text) { return store(field, parse_number<double>(text)); }
std::string write(const double* field) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), *field).ptr};
}
std::string accepted(const double* /*field*/) { return "a number"; }

bool read(int* field, std::string_view text) { return store(field, parse_number<int>(text)); }
std::string write(const int* field) { return std::to_string(*field); }
std::string accepted(const int* /*field*/) { return "a whole number"; }

bool read(bool* field, std::string_view text) { return store(field, parse_flag(text)); }
std::string write(const bool* field) { return *field ? "true" : "false"; }
std::string accepted(const bool* /*field*/) { return "true or false"; }

bool read(const Choice& choice, std::string_view text) {
    for (std::size_t i = 0; i < choice.names.size(); ++i) {
        if (same_word(text, choice.names[i])) return store<unsigned char>(choice.value, static_cast<unsigned char>(i));
    }
    return false;
}
std::string write(const Choice& choice) {
    return *choice.value < choice.names.size() ? std::string(choice.names[*choice.value]) : "?";
}
std::string accepted(const Choice& choice) { return one_of(choice.names); }

bool read(Color* field, std::string_view text) {
    if (same_word(text, "none")) return store<Color>(field, transparent);
    if (text.starts_with('#')) text.remove_prefix(1);
    const auto bits = parse_number<std::uint32_t>(text, 16);
    if (!bits || (text.size() != 6 && text.size() != 8)) return false;
    *field = rgb(text.size() == 6 ? *bits : *bits >> 8);
    if (text.size() == 8) field->a = static_cast<std::uint8_t>(*bits);
    return true;
}
std::string write(const Color* field) {
    if (*field == transparent) return "none";
    std::array<char, 9> digits{};
    std::snprintf(digits.data(), digits.size(), "%02x%02x%02x%02x", field->r, field->g, field->b, field->a);
    return {digits.data(), field->a == 255 ? 6U : 8U};
}
std::string accepted(const Color* /*field*/) { return "RRGGBB, RRGGBBAA or none"; }

bool read(Lines* field, std::string_view text) {
    if (same_word(text, "all")) return store<Lines>(field, Lines{});
    const auto dots = text.find("..");
    const auto from = trimmed(text.substr(0, dots));
    const auto to = dots == std::string_view::npos ? from : trimmed(text.substr(dots + 2));
    if (from.empty() && to.empty()) return false;
    const auto first = from.empty() ? Lines{}.first : parse_number<int>(from);
    const auto last = to.empty() ? Lines{}.last : parse_number<int>(to);
    return first && last && *first >= 0 && *first <= *last && store<Lines>(field, Lines{*first, *last});
}
std::string write(const Lines* field) {
    if (*field == Lines{}) return "all";
    return std::to_string(field->first) + ".." + (field->last == Lines{}.last ? "" : std::to_string(field->last));
}
std::string accepted(const Lines* /*field*/) { return "FIRST..LAST (from the top down) or all"; }

}  // namespace

std::string parameter_text(const Parameter& parameter) {
    return std::visit([](const auto& field) { return write(field); }, parameter.value);
}

const void* field_of(const Parameter& parameter) {
    struct {
        const void* operator()(const void* field) const { return field; }
        const void* operator()(const Choice& choice) const { return choice.value; }
    } address;
    return std::visit(address, parameter.value);
}

std::string parameter_values(const Parameter& parameter) {
    return std::visit([](const auto& field) { return accepted(field); }, parameter.value);
}

void set_parameter(const Parameter& parameter, std::string_view text) {
    text = trimmed(text);
    if (!std::visit([text](const auto& field) { return read(field, text); }, parameter.value)) {
        const auto* const choice = std::get_if<Choice>(&parameter.value);
        throw Error(parameter.name + " must be " + parameter_values(parameter) + ", not '" + printable(text) + "'" +
                    (choice != nullptr ? nearest_hint(text, names_of(choice->names)) : ""));
    }
}

void assign_parameter(const Parameters& parameters, std::string_view assignment) {
    const auto equals = assignment.find('=');
    const std::string name(trimmed(assignment.substr(0, equals)));
    for (const Parameter& parameter : parameters) {
        if (!same_word(parameter.name, name)) continue;
        if (equals == std::string_view::npos) {
            throw Error(name + " needs a value, as in " + parameter.name + "=" + parameter_text(parameter));
        }
        set_parameter(parameter, assignment.substr(equals + 1));
        return;
    }
    throw Error(no_such("parameter", name, parameters));
}

}  // namespace hblank
