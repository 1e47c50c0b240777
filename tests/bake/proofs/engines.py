"""Runs baked shaders: GLSL in Mesa's software renderer, and Godot's in a real project."""

from __future__ import annotations

import ctypes
import shutil
from ctypes import byref, c_char_p, c_uint, c_void_p
from pathlib import Path

import numpy as np

from bench import HERE, ON_A_DISPLAY, Pixels, read_rgba, run

CORNERS = b"""#version 330 core
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}"""

TRIANGLE_STRIP, TEXTURE_2D, UNSIGNED_BYTE, RGBA, NEAREST, MIN_FILTER = 5, 0xDE1, 0x1401, 0x1908, 0x2600, 0x2801
TEXTURE0, FRAGMENT_SHADER, VERTEX_SHADER, LINK_STATUS = 0x84C0, 0x8B30, 0x8B31, 0x8B82
CORE_3_3 = (0x33, 0x34, 0x36, 3, 0x37, 3, 0)


def draw_glsl(shader: Path, art: Path, size: tuple[int, int], frames: list[int]) -> list[Pixels]:
    gl = ctypes.CDLL("libOSMesa.so.8")
    gl.OSMesaCreateContextAttribs.restype = c_void_p
    context = c_void_p(gl.OSMesaCreateContextAttribs((ctypes.c_int * len(CORE_3_3))(*CORE_3_3), None))
    screen: Pixels = np.zeros((size[1], size[0], 4), np.uint8)
    assert gl.OSMesaMakeCurrent(context, c_void_p(screen.ctypes.data), UNSIGNED_BYTE, *size)

    program = gl.glCreateProgram()
    for kind, text in (VERTEX_SHADER, CORNERS), (FRAGMENT_SHADER, shader.read_bytes()):
        part = gl.glCreateShader(kind)
        gl.glShaderSource(part, 1, byref(c_char_p(text)), None)
        gl.glCompileShader(part)
        gl.glAttachShader(program, part)
    gl.glLinkProgram(program)
    number = c_uint()
    gl.glGetProgramiv(program, LINK_STATUS, byref(number))
    assert number.value, run(shader.parent, "glslangValidator", shader.name)
    gl.glUseProgram(program)
    gl.glGenVertexArrays(1, byref(number))
    gl.glBindVertexArray(number)

    for unit, (name, path) in enumerate([(b"art", art), (b"lines", shader.with_suffix(".png"))]):
        pixels = read_rgba(path)
        gl.glActiveTexture(TEXTURE0 + unit)
        gl.glGenTextures(1, byref(number))
        gl.glBindTexture(TEXTURE_2D, number)
        gl.glTexParameteri(TEXTURE_2D, MIN_FILTER, NEAREST)
        height, width, _ = pixels.shape
        gl.glTexImage2D(TEXTURE_2D, 0, RGBA, width, height, 0, RGBA, UNSIGNED_BYTE, c_void_p(pixels.ctypes.data))
        gl.glUniform1i(gl.glGetUniformLocation(program, name), unit)

    pictures = []
    for frame in frames:
        gl.glUniform1i(gl.glGetUniformLocation(program, b"frame"), frame)
        gl.glDrawArrays(TRIANGLE_STRIP, 0, 4)
        gl.glFinish()
        pictures.append(screen.copy())
    gl.OSMesaDestroyContext(context)
    return pictures


def draw_godot(folder: Path, planes: list[str], size: tuple[int, int], frames: list[int]) -> list[Pixels]:
    """Makes a project of a folder that has each plane's PNG and the bake, `proof`. The editor imports the textures."""
    (folder / "project.godot").write_text(
        "config_version=4\n[display]\nwindow/size/width={}\nwindow/size/height={}\n".format(*size)
    )
    shutil.copy(HERE / "godot.gd", folder)
    godot = [*ON_A_DISPLAY, "env", f"HOME={folder}/.home", "godot3", "--audio-driver", "Dummy"]
    import_textures(folder, godot)
    options = ["--planes=" + ",".join(planes), "--frames=" + ",".join(map(str, frames))]
    said = run(folder, *godot, "-s", "godot.gd", *options)
    assert "SHADER ERROR" not in said, said
    return [read_rgba(folder / f"godot{frame}.png") for frame in frames]


def import_textures(folder: Path, godot: list[str]) -> None:
    """This editor has no option that waits for its imports, so a plug-in closes it."""
    plugin = folder / "addons/close"
    plugin.mkdir(parents=True)
    blanks = "".join(f'{key}=""\n' for key in ("description", "author", "version"))
    (plugin / "plugin.cfg").write_text(f'[plugin]\nname="close"\nscript="close.gd"\n{blanks}')
    shutil.copy(HERE / "close.gd", plugin)
    with (folder / "project.godot").open("a") as project:
        project.write('[editor_plugins]\nenabled=PoolStringArray("close")\n')
    run(folder, *godot, "--editor", "--video-driver", "GLES2")
