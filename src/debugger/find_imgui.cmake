# Looks for Dear ImGui with its SDL2 back ends. If it is there, this sets imgui_include_dirs, imgui_libraries and
# imgui_sources.
pkg_check_modules(imgui QUIET IMPORTED_TARGET GLOBAL imgui)
if(NOT imgui_FOUND)
    # vcpkg's has no pkg-config file, and holds the back ends that cmake/vcpkg.json asks for.
    find_package(imgui CONFIG QUIET GLOBAL)
    if(TARGET imgui::imgui)
        set(imgui_libraries imgui::imgui)
    endif()
    return()
endif()

if(imgui_VERSION VERSION_EQUAL 1.86)
    set(renderer imgui_impl_sdlrenderer)
    set(backends ${renderer}.cpp)
elseif(imgui_VERSION VERSION_GREATER_EQUAL 1.90)
    set(renderer imgui_impl_sdlrenderer2)
    set(backends ${renderer}.cpp imgui_impl_sdl2.cpp)
else()
    return()
endif()

# Debian's library lacks some back ends, but their sources come with its examples.
find_path(HBLANK_IMGUI_BACKEND_SOURCES ${renderer}.cpp HINTS ${imgui_PREFIX}/share/doc/libimgui-dev/examples/backends)
find_path(HBLANK_IMGUI_BACKEND_HEADERS ${renderer}.h
    HINTS ${imgui_INCLUDE_DIRS} ${HBLANK_IMGUI_BACKEND_SOURCES} PATH_SUFFIXES backends)
if(HBLANK_IMGUI_BACKEND_SOURCES AND HBLANK_IMGUI_BACKEND_HEADERS)
    set(imgui_include_dirs ${HBLANK_IMGUI_BACKEND_HEADERS})
    set(imgui_libraries PkgConfig::imgui)
    list(TRANSFORM backends PREPEND ${HBLANK_IMGUI_BACKEND_SOURCES}/ OUTPUT_VARIABLE imgui_sources)
endif()
