option(HBLANK_DEBUGGER "Build the debugger, if Dear ImGui is found" ON)
if(HBLANK_DEBUGGER)
    include(find_imgui.cmake)
endif()
if(NOT imgui_libraries)
    message(STATUS "Building without the debugger, which needs Dear ImGui 1.86 or 1.90+ with the sources of its"
        " SDL2 back ends. On Debian: libimgui-dev, with its files in /usr/share/doc")
    return()
endif()

set(HBLANK_DEBUGGER_FONT /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf
    CACHE FILEPATH "The debugger's font. If it is missing when the debugger opens, Dear ImGui's own is used")
set(HBLANK_DEBUGGER_JAPANESE_FONT /usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf
    CACHE FILEPATH "Adds kana and kanji to it, if it is there when the debugger opens")

hblank_add_layer(debugger USES base ppu effects platform assets console history window)
target_sources(hblank_debugger PRIVATE ${imgui_sources})
set_source_files_properties(${imgui_sources} PROPERTIES COMPILE_OPTIONS -w)
set_source_files_properties(gui.cpp PROPERTIES COMPILE_DEFINITIONS
    "HBLANK_DEBUGGER_FONT=\"${HBLANK_DEBUGGER_FONT}\";HBLANK_DEBUGGER_JAPANESE_FONT=\"${HBLANK_DEBUGGER_JAPANESE_FONT}\"")
target_include_directories(hblank_debugger SYSTEM PRIVATE ${imgui_include_dirs})
target_compile_definitions(hblank_debugger INTERFACE $<BUILD_INTERFACE:HBLANK_HAS_DEBUGGER>)
target_link_libraries(hblank_debugger
    PRIVATE ${hblank_fmt} ${imgui_libraries})
