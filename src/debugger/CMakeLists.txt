option(HBLANK_DEBUGGER "Build the debugger, if Dear ImGui is found" ON)
if(HBLANK_DEBUGGER)
    include(find_imgui.cmake)
endif()
set(HBLANK_DEBUGGER_MISSING OFF CACHE INTERNAL "")
set(uses base ppu effects platform assets console history transport window)
if(NOT imgui_libraries)
    if(HBLANK_DEBUGGER)
        set(HBLANK_DEBUGGER_MISSING ON CACHE INTERNAL "")
        message(WARNING "THE DEBUGGER IS LEFT OUT OF THIS BUILD. It needs Dear ImGui 1.86, or 1.90 or later, with the "
            "sources of its SDL2 back ends. On Debian, install libimgui-dev with its files in /usr/share/doc. "
            "-DHBLANK_DEBUGGER=OFF says that you do not want it.")
    endif()
    hblank_add_layer(debugger USES ${uses} SOURCES missing.cpp)
    return()
endif()
set(hblank_has_debugger ON PARENT_SCOPE)
set(hblank_imgui ${imgui_libraries} PARENT_SCOPE)

# The debugger looks for its fonts in the prefix's share/hblank/fonts, and then where they were found here.
set(font_folders share/fonts/truetype/dejavu share/fonts/truetype/droid share/fonts/TTF share/fonts/dejavu-sans-fonts)
find_file(HBLANK_DEBUGGER_FONT DejaVuSans.ttf PATH_SUFFIXES ${font_folders}
    DOC "The debugger's font. Without it, Dear ImGui's own is used")
find_file(HBLANK_DEBUGGER_JAPANESE_FONT DroidSansFallbackFull.ttf PATH_SUFFIXES ${font_folders}
    DOC "Adds kana and kanji to the debugger's font")
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hblank/fonts)
if(HBLANK_DEBUGGER_FONT)
    file(CREATE_LINK ${HBLANK_DEBUGGER_FONT} ${PROJECT_BINARY_DIR}/share/hblank/fonts/debugger.ttf SYMBOLIC COPY_ON_ERROR)
endif()
if(HBLANK_DEBUGGER_JAPANESE_FONT)
    file(CREATE_LINK ${HBLANK_DEBUGGER_JAPANESE_FONT} ${PROJECT_BINARY_DIR}/share/hblank/fonts/japanese.ttf
        SYMBOLIC COPY_ON_ERROR)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/missing.cpp$")
hblank_add_layer(debugger USES ${uses} LIBRARIES ${hblank_fmt} ${imgui_libraries} SOURCES ${sources})
target_sources(hblank_debugger PRIVATE ${imgui_sources})
set_source_files_properties(${imgui_sources} PROPERTIES COMPILE_OPTIONS -w)
target_include_directories(hblank_debugger SYSTEM PRIVATE ${imgui_include_dirs})
target_compile_definitions(hblank_debugger PRIVATE
    HBLANK_DEBUGGER_FONT="${HBLANK_DEBUGGER_FONT}" HBLANK_DEBUGGER_JAPANESE_FONT="${HBLANK_DEBUGGER_JAPANESE_FONT}")
