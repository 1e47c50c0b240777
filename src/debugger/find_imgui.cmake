# Looks for Dear ImGui with its SDL2 back ends. If it is there, this sets imgui_include_dirs, imgui_libraries and
# imgui_sources, which are the back ends that its library lacks.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
    pkg_check_modules(imgui QUIET IMPORTED_TARGET imgui)
endif()
if(NOT imgui_FOUND)
    return()
endif()

# Debian's library has no SDL_Renderer back end, but its source comes with the examples.
find_file(HBLANK_IMGUI_RENDERER imgui_impl_sdlrenderer.cpp
    HINTS ${imgui_PREFIX}/share/doc/libimgui-dev/examples/backends DOC "Dear ImGui's SDL_Renderer back end")
find_path(HBLANK_IMGUI_BACKENDS imgui_impl_sdlrenderer.h HINTS ${imgui_INCLUDE_DIRS} PATH_SUFFIXES backends)
if(HBLANK_IMGUI_RENDERER AND HBLANK_IMGUI_BACKENDS)
    set(imgui_include_dirs ${HBLANK_IMGUI_BACKENDS})
    set(imgui_libraries PkgConfig::imgui)
    set(imgui_sources ${HBLANK_IMGUI_RENDERER})
endif()
