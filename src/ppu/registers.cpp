#include "hblank/registers.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <vector>

#include "base/words.hpp"
#include "hblank/error.hpp"
#include "ppu/fields.hpp"

namespace hblank {
namespace {

constexpr std::array<std::string_view, 15> blend_names{
    "normal",  "add",         "subtract",   "multiply",   "custom",     "screen",     "overlay",  "darken",
    "lighten", "color_dodge", "color_burn", "hard_light", "soft_light", "difference", "exclusion"};
constexpr std::array<std::string_view, 3> edge_names{"wrap", "clamp", "clear"};
constexpr std::array<std::string_view, 2> logic_names{"both", "either"};

template <class T>
constexpr std::span<const std::string_view> choices_of() {
    if constexpr (std::is_same_v<T, Blend>) return blend_names;
    if constexpr (std::is_same_v<T, Edge>) return edge_names;
    if constexpr (std::is_same_v<T, WindowLogic>) return logic_names;
    return {};
}

template <class T>
constexpr RegisterType type_of() {
    if (std::is_same_v<T, Fixed>) return RegisterType::fixed;
    if (std::is_same_v<T, bool>) return RegisterType::flag;
    if (std::is_same_v<T, Color>) return RegisterType::color;
    if (std::is_enum_v<T>) return RegisterType::choice;
    return std::is_pointer_v<T> ? RegisterType::object : RegisterType::whole;
}

template <class T>
std::int64_t encode(T value) {
    if constexpr (std::is_same_v<T, Fixed>) {
        return value.raw();
    } else if constexpr (std::is_same_v<T, Color>) {
        return std::bit_cast<std::uint32_t>(value);
    } else if constexpr (std::is_pointer_v<T>) {
        return object_code(value);
    } else {
        return static_cast<std::int64_t>(value);
    }
}

template <class T>
bool can_point_to(Device device) {
    if (std::is_same_v<T, Source*>) return device == Device::bitmap || device == Device::map;
    if (std::is_same_v<T, Bitmap*>) return device == Device::bitmap;
    if (std::is_same_v<T, Palette*>) return device == Device::palette;
    if (std::is_same_v<T, Tileset*>) return device == Device::tileset;
    return device == (std::is_same_v<T, ColumnOffsets*> ? Device::columns : Device::displacement);
}

template <class T>
T decode(std::int64_t code, const Vram& vram) {
    if constexpr (std::is_same_v<T, Fixed>) {
        return Fixed::from_raw(code);
    } else if constexpr (std::is_same_v<T, Color>) {
        return std::bit_cast<Color>(static_cast<std::uint32_t>(code));
    } else if constexpr (std::is_pointer_v<T>) {
        auto* object = const_cast<VideoObject*>(vram.object(code));
        if (object != nullptr && !can_point_to<T>(object->device())) {
            throw Error("that register cannot hold a " + std::string(device_name(object->device())));
        }
        return static_cast<T>(object);
    } else {
        return static_cast<T>(code);
    }
}

template <class T>
T read(const T& field) {
    if constexpr (std::is_same_v<T, Fixed>) return detail::noted(field);  // So that a script's `x = x + 3` builds on x.
    return field;
}

template <class T>
T read(const Tracked<T>& field) {
    return field.get();
}

/// `Access` is a lambda from an Owner to one of its fields.
template <class Owner, class Access>
constexpr Field<Owner> describe(Access /*access*/, std::string_view name, std::string_view unit = {}, double low = 0,
                                double high = 1) {
    using T = decltype(read(Access{}(std::declval<Owner&>())));
    constexpr auto choices = choices_of<T>();
    return {{name, type_of<T>(), unit, low, choices.empty() ? high : static_cast<double>(choices.size() - 1), choices},
            [](const Owner& owner) { return static_cast<const void*>(&Access{}(owner)); },
            [](const void* value) { return encode(*static_cast<const T*>(value)); },
            [](const Owner& owner) { return encode(read(Access{}(owner))); },
            [](Owner& owner, std::int64_t code, const Vram& vram) { Access{}(owner) = decode<T>(code, vram); }};
}

#define AT(field) ([](auto& owner) -> auto& { return owner.field; })
#define NAMED(field) AT(field), #field

constexpr std::array screen_fields{
    describe<ScreenRegisters>(NAMED(backdrop)),    describe<ScreenRegisters>(NAMED(show_sprites)),
    describe<ScreenRegisters>(NAMED(blend_table)), describe<ScreenRegisters>(NAMED(screen_brightness), "", 0, 2),
    describe<ScreenRegisters>(NAMED(screen_tint)), describe<ScreenRegisters>(NAMED(screen_mosaic), "px", 1, 32),
};

template <class P>
constexpr std::array shared_fields{
    describe<P>(NAMED(scroll_x), "px", -512, 512),
    describe<P>(NAMED(scroll_y), "px", -512, 512),
    describe<P>(NAMED(visible)),
    describe<P>(NAMED(scale_x), "times", 0, 8),
    describe<P>(NAMED(scale_y), "times", 0, 8),
    describe<P>(NAMED(angle), "degrees", -180, 180),
    describe<P>(NAMED(pivot_x), "px", 0, 256),
    describe<P>(NAMED(pivot_y), "px", 0, 240),
    describe<P>(AT(matrix.xx), "matrix_xx", "", -4, 4),
    describe<P>(AT(matrix.xy), "matrix_xy", "", -4, 4),
    describe<P>(AT(matrix.yx), "matrix_yx", "", -4, 4),
    describe<P>(AT(matrix.yy), "matrix_yy", "", -4, 4),
    describe<P>(NAMED(opacity)),
    describe<P>(NAMED(tint)),
    describe<P>(NAMED(blend)),
    describe<P>(NAMED(source)),
    describe<P>(NAMED(palette_override)),
    describe<P>(NAMED(edge_x)),
    describe<P>(NAMED(edge_y)),
    describe<P>(AT(lines.first), "lines_first", "line", 0, 239),
    describe<P>(AT(lines.last), "lines_last", "line", 0, 239),
    describe<P>(NAMED(mosaic_x), "px", 1, 32),
    describe<P>(NAMED(mosaic_y), "px", 1, 32),
    describe<P>(NAMED(columns)),
    describe<P>(NAMED(displacement)),
    describe<P>(NAMED(displacement_x), "px", -512, 512),
    describe<P>(NAMED(displacement_y), "px", -512, 512),
    describe<P>(AT(windows[0].left), "windows_0_left", "px", 0, 256),
    describe<P>(AT(windows[0].right), "windows_0_right", "px", 0, 256),
    describe<P>(AT(windows[0].lines.first), "windows_0_lines_first", "line", 0, 239),
    describe<P>(AT(windows[0].lines.last), "windows_0_lines_last", "line", 0, 239),
    describe<P>(AT(windows[0].invert), "windows_0_invert"),
    describe<P>(AT(windows[1].left), "windows_1_left", "px", 0, 256),
    describe<P>(AT(windows[1].right), "windows_1_right", "px", 0, 256),
    describe<P>(AT(windows[1].lines.first), "windows_1_lines_first", "line", 0, 239),
    describe<P>(AT(windows[1].lines.last), "windows_1_lines_last", "line", 0, 239),
    describe<P>(AT(windows[1].invert), "windows_1_invert"),
    describe<P>(NAMED(window_logic)),
    describe<P>(NAMED(window_color)),
    describe<P>(NAMED(window_blend)),
};

/// Those that planes and object layers share, and then these.
template <class P, class... Own>
constexpr auto after_shared(Field<P> first, Own... rest) {
    const std::array own{first, rest...};
    std::array<Field<P>, shared_fields<P>.size() + 1 + sizeof...(rest)> all{};
    std::ranges::copy(own, std::ranges::copy(shared_fields<P>, all.begin()).out);
    return all;
}

constexpr auto plane_fields = after_shared(describe<detail::PlaneState>(NAMED(depth), "plane", -1, limits::planes));

constexpr auto layer_fields =
    after_shared(describe<LayerRegisters>(NAMED(rest_x), "px", -512, 512),
                 describe<LayerRegisters>(NAMED(rest_y), "px", -512, 512), describe<LayerRegisters>(NAMED(bent)));

constexpr std::array sprite_fields{
    describe<Sprite>(NAMED(x), "px", 0, 256),
    describe<Sprite>(NAMED(y), "px", 0, 240),
    describe<Sprite>(NAMED(visible)),
    describe<Sprite>(NAMED(tile), "", 0, 255),
    describe<Sprite>(NAMED(tileset)),
    describe<Sprite>(NAMED(depth), "plane", -1, limits::planes),
    describe<Sprite>(NAMED(animation), "", -1, 15),
    describe<Sprite>(NAMED(animation_start), "frame", 0, 3600),
    describe<Sprite>(NAMED(animation_offset), "frames", 0, 600),
    describe<Sprite>(NAMED(animation_speed), "times", 0, 4),
    describe<Sprite>(NAMED(animation_paused)),
    describe<Sprite>(NAMED(pivot_x), "px", 0, 64),
    describe<Sprite>(NAMED(pivot_y), "px", 0, 64),
    describe<Sprite>(NAMED(scale_x), "times", 0, 8),
    describe<Sprite>(NAMED(scale_y), "times", 0, 8),
    describe<Sprite>(NAMED(angle), "degrees", -180, 180),
    describe<Sprite>(NAMED(flip_x)),
    describe<Sprite>(NAMED(flip_y)),
    describe<Sprite>(NAMED(palette_override)),
    describe<Sprite>(NAMED(opacity)),
    describe<Sprite>(NAMED(tint)),
    describe<Sprite>(NAMED(blend)),
    describe<Sprite>(NAMED(mask_first), "line", 0, 239),
    describe<Sprite>(NAMED(mask_last), "line", -1, 239),
};

#undef NAMED
#undef AT

template <const auto& table>
constexpr auto descriptions = [] {
    std::array<Register, table.size()> all;
    std::ranges::transform(table, all.begin(), [](const auto& field) { return field.description; });
    return all;
}();

}  // namespace

template <>
std::span<const Field<ScreenRegisters>> fields() {
    return screen_fields;
}

template <>
std::span<const Field<detail::PlaneState>> fields() {
    return plane_fields;
}

template <>
std::span<const Field<LayerRegisters>> fields() {
    return layer_fields;
}

template <>
std::span<const Field<Sprite>> fields() {
    return sprite_fields;
}

std::span<const Register> registers(Device device) {
    switch (device) {
        case Device::screen:
            return descriptions<screen_fields>;
        case Device::plane:
            return descriptions<plane_fields>;
        case Device::layer:
            return descriptions<layer_fields>;
        case Device::sprite:
            return descriptions<sprite_fields>;
        default:
            return {};
    }
}

int find_register(Device device, std::string_view name) {
    const int found = find_name(registers(device), name);
    if (found < 0) throw Error(no_such(std::string(device_name(device)) + " register", name, registers(device)));
    return found;
}

}  // namespace hblank
