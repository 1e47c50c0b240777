"""Baked shaders draw what `hblank render` does."""

from __future__ import annotations

import numpy as np

from bench import Bench, Pixels, Proof, run
from engines import draw_glsl, draw_godot

SIZE = (200, 150)
OPTIONS = ["--size", "200x150"]
FRAMES = [0, 7, 29]

# Every register that an engine takes.
EVERYTHING = """
local back, front = add_plane("back.png"), add_plane("front.png")
function on_hblank(line)
  local t = line + 3 * frame()
  backdrop = rgb(line, frame() * 8, 90)
  screen_tint = rgb(255, 255 - line, 200)
  screen_brightness = 0.5 + line / 150
  screen_mosaic = line > 130 and 3 or 1
  back.edge_x = ({"wrap", "clamp", "clear"})[t % 3 + 1]
  back.edge_y = ({"wrap", "clamp", "clear"})[t // 3 % 3 + 1]
  back.scroll_x, back.scroll_y = 300 * math.sin(t / 20), -20
  back.angle, back.scale_x, back.pivot_x, back.pivot_y = t / 4, 0.3 + line / 60, 100, 75
  back.matrix_yx = 0.25
  back.tint = rgb(255, t % 256, 128)
  back.visible = t % 17 ~= 0
  front.lines_first, front.lines_last = 5, 140
  front.mosaic_x, front.mosaic_y = 1 + line // 50, 2
  front.windows_0_left, front.windows_0_right = line, 150
  front.windows_1_left, front.windows_1_right, front.windows_1_invert = 60, 60 + t % 90, line % 2 == 0
  front.window_logic = line < 70 and "both" or "either"
  front.window_color = rgb(10, 200, 30, line < 30 and 255 or 0)
end
"""

UNITY_STAND_IN = """
float4 _Time;
float4 UnityObjectToClipPos(float3 position) { return float4(position, 1.0); }
float LinearToGammaSpaceExact(float value) { return value; }
float GammaToLinearSpaceExact(float value) { return value; }
"""


def seen(picture: Pixels) -> Pixels:
    """Clear pixels are equal whatever their colour."""
    return picture * (picture[..., 3:] > 0)


class Glsl(Proof):
    def draw(self, bench: Bench, plane: str, frames: list[int]) -> list[Pixels]:
        return draw_glsl(bench.folder / f"proof/raster_{plane}.frag", bench.folder / f"{plane}.png", SIZE, frames)

    def test_each_effect_is_exact(self) -> None:
        for effect in "wave", "wave:axis=xy", "strips:axis=y", "haze", "reflection", "perspective", "parallax", "iris":
            with self.subTest(effect):
                bench = self.bench(f"front.png --effect {effect} --scroll -20,-9")
                first = bench.bake("glsl", *OPTIONS)
                for frame, picture in zip(FRAMES, self.draw(bench, "front", FRAMES)):
                    self.check_lines(seen(picture), seen(bench.render(first + frame, *OPTIONS)))

    def test_it_loops(self) -> None:
        bench = self.bench("front.png --effect wave")
        bench.bake("glsl", *OPTIONS)
        self.check_lines(seen(self.draw(bench, "front", [1000])[0]), seen(bench.render(1000, *OPTIONS)))

    def test_every_register_at_once_is_exact(self) -> None:
        bench = self.bench(EVERYTHING)
        bench.bake("glsl", *OPTIONS, "--frames", "0..29")
        for frame, back, front in zip(FRAMES, self.draw(bench, "back", FRAMES), self.draw(bench, "front", FRAMES)):
            self.check_lines(np.where(front[..., 3:] > 0, front, back), bench.render(frame, *OPTIONS))

    def test_it_compiles_for_opengl_es(self) -> None:
        bench = self.bench(EVERYTHING)
        bench.bake("glsl", "--frames", "0..3")
        for shader in bench.folder.glob("proof/*.frag"):
            shader.write_text(shader.read_text().replace("#version 330 core", "#version 300 es"))
            run(bench.folder, "glslangValidator", shader)


class Godot3(Proof):
    def test_every_register_at_once_is_exact(self) -> None:
        bench = self.bench(EVERYTHING)
        bench.bake("godot", *OPTIONS, "--frames", "0..29")
        for frame, picture in zip(FRAMES, draw_godot(bench.folder, ["back", "front"], SIZE, FRAMES)):
            self.check_lines(picture[..., :3], bench.render(frame, *OPTIONS)[..., :3])


class Unity(Proof):
    def test_its_hlsl_compiles(self) -> None:
        bench = self.bench(EVERYTHING)
        bench.bake("unity", "--frames", "0..3")
        (bench.folder / "UnityCG.cginc").write_text(UNITY_STAND_IN)
        for plane in "back", "front":
            text = (bench.folder / f"proof/raster_{plane}.shader").read_text()
            (bench.folder / "pass.hlsl").write_text(text.split("CGPROGRAM")[1].split("ENDCG")[0])
            for stage in "vert", "frag":
                run(bench.folder, "glslangValidator", "-D", "-V", "-S", stage, "-e", stage, "pass.hlsl")
