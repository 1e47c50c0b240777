#include "bake/engines/shader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/arithmetic.hpp"
#include "base/words.hpp"
#include "history/report/names.hpp"
#include "history/report/register_table.hpp"

namespace hblank::bake {
namespace {

constexpr int texture_side = 16384;
constexpr int texel_values = 1 << 24;
constexpr int opaque_white = -1;

constexpr std::string_view shader_functions = R"(
int lookup(int column, int row) {
    vec4 bytes = floor(lookup_texel(column, row) * 255.0 + 0.5);
    return int(bytes.r) + int(bytes.g) * 256 + int(bytes.b) * 65536;
}

vec4 color_of(int rgb, int alpha) {
    return vec4(float(rgb & 255), float((rgb >> 8) & 255), float(rgb >> 16), float(alpha)) / 255.0;
}

vec4 in_bytes(vec4 value) {
    return floor(value * 255.0 + 0.5) / 255.0;
}

// An edge is 0 to wrap, 1 to clamp and 2 for clear.
int within(int at, int size, int edge) {
    int result = at;
    if (edge == 0 && at >= 0) { result = at % size; }
    if (edge == 0 && at < 0) { result = size - 1 - (-1 - at) % size; }
    if (edge == 1 && at < 0) { result = 0; }
    if (edge == 1 && at >= size) { result = size - 1; }
    return result;
}
)";

/// Writes only the steps that the plane needs. A value that never changes is a number in the code.
class ShaderWriter {
public:
    ShaderWriter(const Take& take, const PlaneTake& plane, Result& result)
        : take_(take), plane_(plane), result_(result) {}

    std::string body(std::string_view art_size, std::string_view art_texel, bool is_at_back) {
        const auto [width, height] = take_.screen;
        add(fmt::format("vec2 spot = clamp(place, 0.0, 0.999999) * vec2({}.0, {}.0);", width, height));
        add("int x = int(spot.x);");
        add("int line = int(spot.y);");
        add(fmt::format("int row = now % {};", take_.frames.count()));
        if (!take_.mosaic.always(1)) add(fmt::format("x -= x % {};", value(take_.mosaic)));
        add("vec4 color = vec4(0.0, 0.0, 0.0, 0.0);");
        if (!plane_.shown.always(0)) add_plane(art_size, art_texel);
        if (is_at_back && !take_.backdrop.mapped(alpha_of).always(0)) add_backdrop();
        if (!take_.tint.always(opaque_white)) add(fmt::format("color = in_bytes(color * {});", color(take_.tint)));
        if (!take_.fade.always(0)) {
            add(fmt::format("float fade = float({}) / 255.0;", value(take_.fade)));
            add("color = in_bytes(vec4(color.rgb * (1.0 - abs(fade)) + max(fade, 0.0), color.a));");
        }
        return code_;
    }

    Canvas lookup() const {
        const Size size{std::max(static_cast<int>(blocks_.size()), 1) * take_.lines, take_.frames.count()};
        if (std::max(size.width, size.height) > texture_side) {
            throw Error(fmt::format("the lookup texture of {} would be {}, and engines take {} a side at most",
                                    printable(plane_.name), to_text(size), texture_side));
        }
        Canvas canvas(size, black);
        int left = 0;
        for (const Series& block : blocks_) {
            for (int at = 0; at < take_.length(); ++at) {
                Color texel = std::bit_cast<Color>(block[at]);
                texel.a = 255;
                canvas.rows().at(left + at % take_.lines, at / take_.lines) = texel;
            }
            left += take_.lines;
        }
        return canvas;
    }

private:
    static int alpha_of(int code) { return std::bit_cast<Color>(code).a; }

    void add(const std::string& statement) { code_ += "    " + statement + "\n"; }

    /// `origin` is the register to name if the values lie too far apart.
    std::string value(const Series& series, std::string_view origin = "scroll_x") {
        if (series.constant()) return std::to_string(series[0]);
        int low = series[0];
        int high = low;
        for (const auto [at, number] : series.steps()) {
            low = std::min(low, number);
            high = std::max(high, number);
            if (std::int64_t{high} - low < texel_values) continue;
            result_.refusals.push_back({plane_.address(origin), at, "the plane moves by more than 16,777,215 pixels"});
            return "0";
        }
        const Series block = series.mapped([low](int number) { return number - low; });
        const auto place = std::find(blocks_.begin(), blocks_.end(), block) - blocks_.begin();
        if (place == std::ssize(blocks_)) blocks_.push_back(block);
        const std::string column = place == 0 ? "line" : fmt::format("line + {}", place * take_.lines);
        if (low == 0) return fmt::format("lookup({}, row)", column);
        return fmt::format("(lookup({}, row) {} {})", column, low < 0 ? '-' : '+', std::abs(low));
    }

    std::string color(const Series& series) {
        const std::string rgb = value(series.mapped([](int code) { return code & (texel_values - 1); }));
        return fmt::format("color_of({}, {})", rgb, value(series.mapped(alpha_of)));
    }

    std::string position(const SplitSeries& start, const SplitSeries& step, std::string_view origin) {
        std::string sum = value(start.whole, origin);
        if (!step.whole.always(0)) sum += step.whole.always(1) ? " + x" : " + x * " + value(step.whole, origin);
        if (step.fraction.always(0)) return sum;
        const std::string fraction = value(start.fraction);
        return sum + fmt::format(" + (({} + x * {}) >> 16)", fraction, value(step.fraction));
    }

    std::string inside(const WindowSeries& window) {
        const std::string left = value(window.left);
        const std::string span = fmt::format("(x >= {} && x < {})", left, value(window.right));
        return window.invert.always(0) ? span : fmt::format("({} != ({} == 1))", span, value(window.invert));
    }

    void add_plane(std::string_view art_size, std::string_view art_texel) {
        const auto [width, height] = plane_.art;
        const bool has_windows = plane_.uses_window(0, take_.screen.width) || plane_.uses_window(1, take_.screen.width);
        if (has_windows) {
            add(fmt::format("bool in_first = {};", inside(plane_.windows[0])));
            add(fmt::format("bool in_second = {};", inside(plane_.windows[1])));
        }
        if (!plane_.mosaic.always(1)) add(fmt::format("x -= x % {};", value(plane_.mosaic)));
        add(fmt::format("int u = {};", position(plane_.x, plane_.step_x, "scroll_x")));
        add(fmt::format("int v = line + {};", position(plane_.y, plane_.step_y, "scroll_y")));
        add(fmt::format("u = within(u, {}, {});", width, value(plane_.edge_x)));
        add(fmt::format("v = within(v, {}, {});", height, value(plane_.edge_y)));
        add(fmt::format("if (u >= 0 && u < {} && v >= 0 && v < {}) {{", width, height));
        add("    // The part of a pixel is kept, for a texture with more pixels than the art that was baked.");
        add("    vec2 on_art = vec2(float(u), float(v)) + clamp(spot - floor(spot), 0.01, 0.99);");
        add(fmt::format("    ivec2 texel = ivec2(on_art * ({} / vec2({}.0, {}.0)));", art_size, width, height));
        add(fmt::format("    color = {};", art_texel));
        add("}");
        if (!plane_.shade.always(opaque_white)) add(fmt::format("color = in_bytes(color * {});", color(plane_.shade)));
        if (has_windows) {
            add(fmt::format("bool shows = (in_first && in_second) || ({} == 1 && (in_first || in_second));",
                            value(plane_.either)));
            add(fmt::format("if (!shows) {{ color = {}; }}", color(plane_.window_color)));
        }
        if (!plane_.shown.always(1)) add(fmt::format("if ({} == 0) {{ color.a = 0.0; }}", value(plane_.shown)));
    }

    void add_backdrop() {
        add(fmt::format("vec4 backdrop = {};", color(take_.backdrop)));
        add("float cover = color.a + backdrop.a * (1.0 - color.a);");
        add("color = in_bytes(vec4(backdrop.rgb + (color.rgb - backdrop.rgb) * color.a / max(cover, 0.001), cover));");
    }

    const Take& take_;
    const PlaneTake& plane_;
    Result& result_;
    std::vector<Series> blocks_;
    std::string code_;
};

}  // namespace

std::vector<Shader> make_shaders(const Take& take, std::string_view art_size, std::string_view art_texel,
                                 Result& result) {
    std::vector<PlaneTake> backdrop_alone(take.planes.empty() ? 1 : 0);
    for (PlaneTake& none : backdrop_alone) {
        none.name = "backdrop";
        none.art = take.screen;
    }
    std::vector<Shader> shaders;
    for (const PlaneTake& plane : take.planes.empty() ? backdrop_alone : take.planes) {
        if (!plane.colors.empty()) {
            const auto& [entry, colors] = *plane.colors.begin();
            result.refusals.push_back({{Device::palette, plane.palette, entry},
                                       colors.first_other_than(std::bit_cast<int>(plane.loaded[entry])),
                                       "an engine's texture has no palette to change"});
        }
        // Some file systems take no notice of letter case.
        std::string name = lower_case(history::c_identifier(plane.name));
        while (find_name(shaders, name) >= 0) name += "_2";
        ShaderWriter writer(take, plane, result);
        const std::string body = writer.body(art_size, art_texel, shaders.empty());
        shaders.push_back({name, plane.art, writer.lookup(), body});
    }
    return shaders;
}

std::string shader_usage(const Take& take, const std::vector<Shader>& shaders) {
    std::string text = fmt::format(
        "Each plane has a shader and a lookup texture. It draws {} pixels from a texture of your own, which may be a "
        "sprite\nor your whole screen, and loops after {} frames at 60 a second. From the back:\n",
        to_text(take.screen), take.frames.count());
    for (const Shader& shader : shaders) text += fmt::format("  {}, for art of {}\n", shader.name, to_text(shader.art));
    return text;
}

std::string fill_in(std::string text, const Shader& shader, const Take& take) {
    const auto replace = [&](std::string_view mark, const std::string& with) {
        for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at + with.size()))
            text.replace(at, mark.size(), with);
    };
    replace("@NAME@", shader.name);
    replace("@STRETCH@", fmt::format("vec2({}.0 / {}.0, {}.0 / {}.0)", take.screen.width, shader.art.width,
                                     take.screen.height, shader.art.height));
    replace("@FUNCTIONS@", std::string(shader_functions));
    replace("@BODY@", shader.body);
    return text;
}

}  // namespace hblank::bake
