#pragma once

#include <string>
#include <vector>

#include "bake/take.hpp"

// What the engines share: for each plane, a lookup texture and the middle of a fragment shader.
namespace hblank::bake {

inline constexpr std::string_view engine_registers =
    "scroll_x scroll_y visible lines_first lines_last scale_x scale_y angle matrix_xx matrix_xy matrix_yx matrix_yy "
    "opacity tint edge_x edge_y mosaic_x mosaic_y window_logic window_color "
    "windows_0_left windows_0_right windows_0_lines_first windows_0_lines_last windows_0_invert "
    "windows_1_left windows_1_right windows_1_lines_first windows_1_lines_last windows_1_invert "
    "backdrop screen_brightness screen_tint screen_mosaic";

/// The code is in what GLSL, Godot's language and HLSL with GLSL's type names have in common.
struct Shader {
    std::string name;  ///< A C identifier, and so a safe file name.
    Size art;
    /// A row for each frame, and a block of columns for each value that changes: one for each line. A value is 24 bits
    /// of red, green and blue, since importers meddle with the colour of what is not opaque.
    Canvas lookup;
    /// Statements that make `vec4 color`, with straight alpha, from `vec2 place` (0 to 1, from the top left) and
    /// `int now`, which counts frames from 0.
    std::string body;
};

/// From the back. `art_size` is an expression for the size of the user's texture, and `art_texel` for its pixel
/// `ivec2 texel`, from the top left.
std::vector<Shader> make_shaders(const Take& take, std::string_view art_size, std::string_view art_texel,
                                 Result& result);

/// The part of the usage that is the same for each engine.
std::string shader_usage(const Take& take, const std::vector<Shader>& shaders);

/// Replaces each @NAME@, @STRETCH@ (from the art's size to the screen's), @FUNCTIONS@ and @BODY@.
/// The functions need `vec4 lookup_texel(int column, int row)`, with row 0 at the top.
std::string fill_in(std::string text, const Shader& shader, const Take& take);

}  // namespace hblank::bake
