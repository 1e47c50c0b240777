#include "bake/engines/shader.hpp"

namespace hblank::bake {
namespace {

/// For Godot 3 and 4 alike. It has no texelFetch, which in Godot 3 takes every texture for sRGB and converts it.
constexpr const char* godot_shader = R"(shader_type canvas_item;
// Made by hblank bake.

uniform sampler2D lines;  // @NAME@.png
uniform bool playing = true;  // By the engine's clock, at 60 frames a second.
uniform int frame = 0;  // Is added to that.

varying vec4 vertex_color;

vec4 lookup_texel(int column, int row) {
    return textureLod(lines, (vec2(float(column), float(row)) + 0.5) / vec2(textureSize(lines, 0)), 0.0);
}
@FUNCTIONS@
void vertex() {
    VERTEX *= @STRETCH@;
    vertex_color = COLOR;
}

void fragment() {
    vec2 place = UV;
    int now = frame;
    if (playing) { now += int(TIME * 60.0); }
@BODY@    COLOR = color * vertex_color;
}
)";

/// Each version passes over the other's settings, and adds the rest of the file when it imports.
constexpr const char* godot_import = R"([remap]

importer="texture"

[params]

compress/mode=0
flags/filter=false
flags/mipmaps=false
flags/srgb=0
detect_3d=false
size_limit=0
mipmaps/generate=false
process/fix_alpha_border=false
process/premult_alpha=false
process/size_limit=0
detect_3d/compress_to=0
)";

constexpr const char* godot3_material = R"([gd_resource type="ShaderMaterial" load_steps=3 format=2]

[ext_resource path="@NAME@.shader" type="Shader" id=1]
[ext_resource path="@NAME@.png" type="Texture" id=2]

[resource]
shader = ExtResource( 1 )
shader_param/lines = ExtResource( 2 )
)";

constexpr const char* godot4_material = R"([gd_resource type="ShaderMaterial" load_steps=3 format=3]

[ext_resource type="Shader" path="@NAME@.gdshader" id="1"]
[ext_resource type="Texture2D" path="@NAME@.png" id="2"]

[resource]
shader = ExtResource("1")
shader_parameter/lines = ExtResource("2")
)";

constexpr const char* godot_usage = R"(
Copy the files into your project, and make NAME.godot3.tres or NAME.godot4.tres the Material of a sprite that shows its
whole texture. For a whole screen, give that sprite a ViewportTexture. The .import file keeps the lookup texture
lossless and unfiltered. Godot 3 needs its GLES3 renderer. The form for Godot 4 follows its manual, and has not been
run in it.
)";

void write_godot(const Take& take, const std::string& /*prefix*/, Result& result) {
    // In Godot 4 the filter is the shader's to choose, and not the texture's.
    std::string unfiltered = godot_shader;
    unfiltered.insert(unfiltered.find(';', unfiltered.find("sampler2D lines")), " : filter_nearest, repeat_disable");
    const auto shaders = make_shaders(take, "vec2(textureSize(TEXTURE, 0))",
                                      "textureLod(TEXTURE, (vec2(texel) + 0.5) * TEXTURE_PIXEL_SIZE, 0.0)", result);
    for (const Shader& shader : shaders) {
        const auto add = [&](const char* ending, const char* text) {
            result.files.push_back({shader.name + ending, fill_in(text, shader, take)});
        };
        add(".shader", godot_shader);
        add(".godot3.tres", godot3_material);
        add(".gdshader", unfiltered.c_str());
        add(".godot4.tres", godot4_material);
        add(".png.import", godot_import);
        result.files.push_back({shader.name + ".png", {}, shader.lookup});
    }
    result.usage = shader_usage(take, shaders) + godot_usage;
}

}  // namespace

Target godot_target() { return {"godot", "Godot", engine_registers, {}, write_godot}; }

}  // namespace hblank::bake
