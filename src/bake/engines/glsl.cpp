#include "bake/engines/shader.hpp"

namespace hblank::bake {
namespace {

constexpr const char* glsl_shader = R"(#version 330 core
// Made by hblank bake. For OpenGL ES or WebGL 2, make the first line "#version 300 es".
precision highp float;
precision highp int;

uniform highp sampler2D art;    // Your sprite or screen.
uniform highp sampler2D lines;  // @NAME@.png
uniform int frame;              // From 0, at 60 a second.
in vec2 uv;                     // (0, 0) at the top left, and (1, 1) at the bottom right.
out vec4 fragment;

vec4 lookup_texel(int column, int row) {
    return texelFetch(lines, ivec2(column, row), 0);
}
@FUNCTIONS@
void main() {
    vec2 place = uv;
    int now = frame;
@BODY@    fragment = color;
}
)";

constexpr const char* glsl_usage = R"(
Draw a quad with the .frag. Give it `uv`, from (0, 0) at the top left, and `frame`. Bind your texture to `art` and the
.png to `lines`. Upload both with the top row first, as GL_RGBA8 (not sRGB), with GL_NEAREST and no mipmaps or
compression. Alpha is straight: blend with GL_SRC_ALPHA and GL_ONE_MINUS_SRC_ALPHA.
)";

void write_glsl(const Take& take, const std::string& /*prefix*/, Result& result) {
    const auto shaders = make_shaders(take, "vec2(textureSize(art, 0))", "texelFetch(art, texel, 0)", result);
    for (const Shader& shader : shaders) {
        result.files.push_back({shader.name + ".frag", fill_in(glsl_shader, shader, take)});
        result.files.push_back({shader.name + ".png", {}, shader.lookup});
    }
    result.usage = shader_usage(take, shaders) + glsl_usage;
}

}  // namespace

Target glsl_target() { return {"glsl", "GLSL", engine_registers, {}, write_glsl}; }

}  // namespace hblank::bake
