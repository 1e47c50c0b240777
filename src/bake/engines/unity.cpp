#include <fmt/format.h>

#include <cstdint>

#include "bake/engines/shader.hpp"

namespace hblank::bake {
namespace {

constexpr const char* unity_shader = R"(// Made by hblank bake.
Shader "hblank/@NAME@" {
Properties {
    [PerRendererData] _MainTex ("Sprite", 2D) = "white" {}
    [NoScaleOffset] _Lines ("@NAME@.png", 2D) = "black" {}
    _Playing ("Playing: 1 or 0", Float) = 1
    _Frame ("Frames to add", Float) = 0
}
SubShader {
Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" "DisableBatching" = "True" }
Cull Off
ZWrite Off
Blend SrcAlpha OneMinusSrcAlpha
Pass {
CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 3.5
#include "UnityCG.cginc"
#define vec2 float2
#define vec4 float4
#define ivec2 int2
#define line scanline

Texture2D _MainTex;
Texture2D _Lines;
float4 _MainTex_TexelSize;
float4 _Lines_TexelSize;
float _Playing;
float _Frame;

// Unity's textures have their bottom row first.
vec4 lookup_texel(int column, int row) {
    return _Lines.Load(int3(column, int(_Lines_TexelSize.w) - 1 - row, 0));
}

vec4 art_texel(ivec2 texel) {
    vec4 color = _MainTex.Load(int3(texel.x, int(_MainTex_TexelSize.w) - 1 - texel.y, 0));
#ifndef UNITY_COLORSPACE_GAMMA
    color.rgb = float3(LinearToGammaSpaceExact(color.r), LinearToGammaSpaceExact(color.g), LinearToGammaSpaceExact(color.b));
#endif
    return color;
}
@FUNCTIONS@
struct Corner { float4 position : POSITION; float2 uv : TEXCOORD0; float4 tint : COLOR; };
struct Fragment { float4 position : SV_POSITION; float2 uv : TEXCOORD0; float4 tint : COLOR; };

Fragment vert(Corner corner) {
    Fragment result;
    result.position = UnityObjectToClipPos(float3(corner.position.xy * @STRETCH@, corner.position.z));
    result.uv = corner.uv;
    result.tint = corner.tint;
    return result;
}

float4 frag(Fragment given) : SV_Target {
    vec2 place = vec2(given.uv.x, 1.0 - given.uv.y);
    int now = int(_Frame + _Playing * _Time.y * 60.0);
@BODY@#ifndef UNITY_COLORSPACE_GAMMA
    color.rgb = float3(GammaToLinearSpaceExact(color.r), GammaToLinearSpaceExact(color.g), GammaToLinearSpaceExact(color.b));
#endif
    return color * given.tint;
}
ENDCG
}
}
}
)";

constexpr const char* unity_texture_meta = R"(fileFormatVersion: 2
guid: {}
TextureImporter:
  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
    sRGBTexture: 0
  maxTextureSize: 16384
  textureSettings:
    serializedVersion: 2
    filterMode: 0
    aniso: 0
    wrapU: 1
    wrapV: 1
  nPOTScale: 0
  alphaIsTransparency: 0
  textureType: 0
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: 16384
    textureFormat: -1
    textureCompression: 0
    crunchedCompression: 0
    overridden: 0
)";

constexpr const char* unity_usage = R"(
Copy the files into Assets. Make a Material with the shader hblank/NAME, and drop NAME.png on its texture. Give it to a
Sprite Renderer whose sprite is a whole texture, in no atlas, with the Mesh Type Full Rect. For a whole screen, use it in
Graphics.Blit. The .meta file keeps the lookup texture exact: no sRGB, mipmaps, filter, compression or rounding to a
power of two, and a Max Size of 16384. This form follows Unity's manual, and has not been run in Unity.
)";

/// The same at each bake, so that materials keep their texture. The halves are FNV-1a hashes.
std::string unity_guid(const std::string& name) {
    std::string guid;
    std::uint64_t hash = 0xcbf29ce484222325;
    while (guid.size() < 32) {
        for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
        guid += fmt::format("{:016x}", hash);
    }
    return guid;
}

void write_unity(const Take& take, const std::string& prefix, Result& result) {
    const auto shaders = make_shaders(take, "_MainTex_TexelSize.zw", "art_texel(texel)", result);
    for (const Shader& shader : shaders) {
        result.files.push_back({shader.name + ".shader", fill_in(unity_shader, shader, take)});
        result.files.push_back({shader.name + ".png", {}, shader.lookup});
        result.files.push_back(
            {shader.name + ".png.meta", fmt::format(unity_texture_meta, unity_guid(prefix + shader.name))});
    }
    result.usage = shader_usage(take, shaders) + unity_usage;
}

}  // namespace

Target unity_target() { return {"unity", "Unity", engine_registers, {}, write_unity}; }

}  // namespace hblank::bake
