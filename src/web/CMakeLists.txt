# The two programs for a browser. `./dev web` builds them, and the pages that drive them.
function(hblank_add_web_program target main)
    add_executable(${target} ${main} canvas_player.cpp)
    hblank_compile_options(${target})
    hblank_use_layers(${target} web base ppu effects platform assets console history transport window player)
    # Above -O1, linking needs a newer Binaryen than conda-forge's Emscripten has. The code is compiled with -O2.
    # With the stack first in memory, overflowing it is a trap, and harms no data.
    target_link_options(${target} PRIVATE -O1 --no-entry -Wl,--strip-debug,--compress-relocations,--stack-first
        -sSTACK_SIZE=4MB -sALLOW_MEMORY_GROWTH
        -sENVIRONMENT=web -sMODULARIZE -sEXPORT_NAME=createPlayer -sEXPORTED_RUNTIME_METHODS=ccall,FS)
endfunction()

hblank_offer_headers(web)
add_library(hblank_web INTERFACE)
add_library(hblank::web ALIAS hblank_web)

hblank_add_web_program(hblank_game game.cpp)
hblank_make_player(hblank_game web PAGE ${PROJECT_BINARY_DIR}/page)

hblank_add_web_program(hblank_site site.cpp)
target_sources(hblank_site PRIVATE playground.cpp)
hblank_use_layers(hblank_site export debugger lua roms setup sources tuning app)
target_link_libraries(hblank_site PRIVATE ${hblank_fmt} ${hblank_json})
set_target_properties(hblank_site PROPERTIES OUTPUT_NAME game RUNTIME_OUTPUT_DIRECTORY hblank_site)

# The demos' art and the debugger's font are inside the program, laid out as in a prefix.
file(GLOB_RECURSE art CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
set_property(TARGET hblank_site PROPERTY LINK_DEPENDS ${art})
target_link_options(hblank_site PRIVATE
    "SHELL:--embed-file '${PROJECT_SOURCE_DIR}/assets@/share/hblank/assets'"
    "SHELL:--embed-file '${HBLANK_DEBUGGER_FONT}@/share/hblank/fonts/debugger.ttf'"
    "SHELL:--exclude-file *.py --exclude-file *.pyc --exclude-file *.cpp")
