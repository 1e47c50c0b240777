hblank_add_layer(packed USES base ppu effects platform assets console setup player
    LIBRARIES pugixml::pugixml SOURCES game.cpp manifest.cpp)

# A player has one of these two: see start_linked_rom().
foreach(kind built_in own)
    add_library(hblank_${kind}_rom STATIC EXCLUDE_FROM_ALL roms/${kind}.cpp)
    hblank_compile_options(hblank_${kind}_rom)
    hblank_use_layers(hblank_${kind}_rom base ppu effects assets console player packed)
endforeach()
hblank_use_layers(hblank_built_in_rom roms)

if(HBLANK_LIBRARIES)
    # A CodePlace would put the checkout's path in every game.
    foreach(layer roms setup)
        target_compile_options(hblank_${layer} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
    endforeach()
endif()

set(HBLANK_KITS ${PROJECT_BINARY_DIR}/kits CACHE PATH "Where building a player leaves its kit for `hblank pack`")

# Makes a program the player of a system: linking it also writes HBLANK_KITS/SYSTEM. docs/pack.md gives the layout.
# Its main() calls open_packed_game() with start_linked_rom. PAGE is a folder that becomes the kit's page/.
# usage: hblank_make_player(TARGET SYSTEM [PAGE folder])
function(hblank_make_player target system)
    cmake_parse_arguments(PARSE_ARGV 2 its "" PAGE "")
    hblank_use_layers(${target} base ppu effects platform assets console history transport window player packed)
    target_link_libraries(${target} PRIVATE hblank_built_in_rom)
    add_dependencies(${target} hblank_own_rom)

    set(facts ${CMAKE_CURRENT_BINARY_DIR}/${target}.cmake)
    set(script ${PROJECT_SOURCE_DIR}/cmake/write_kit.cmake)
    get_directory_property(options COMPILE_OPTIONS)
    file(GENERATE OUTPUT ${facts} CONTENT "
        set(kit [[${HBLANK_KITS}/${system}]])
        set(project [[${PROJECT_SOURCE_DIR}]])
        set(libraries [[${HBLANK_LIBRARIES}]])
        set(page [[${its_PAGE}]])
        set(flags [[${CMAKE_CXX_COMPILER_ARG1} ${CMAKE_CXX_FLAGS}]])
        set(options [[${options}]])
        set(own_rom [[$<TARGET_FILE:hblank_own_rom>]])
        set(program [[$<TARGET_FILE:${target}>]])
        include([[${script}]])\n" TARGET ${target} CONDITION $<COMPILE_LANGUAGE:CXX>)
    file(GLOB inputs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hblank/*.hpp)
    if(its_PAGE)
        file(GLOB_RECURSE page CONFIGURE_DEPENDS ${its_PAGE}/*)
    endif()
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS
        ${facts} ${script} ${inputs} ${page} $<TARGET_FILE:hblank_own_rom>)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME game
        RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${target} CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-P;${facts};--")
endfunction()

if(NOT EMSCRIPTEN)
    add_executable(hblank_game EXCLUDE_FROM_ALL desktop/main.cpp)
    hblank_compile_options(hblank_game)
    string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
    hblank_make_player(hblank_game ${system})
    if(HBLANK_LIBRARIES)
        target_link_options(hblank_game PRIVATE -s LINKER:--gc-sections)
    endif()
    if(NOT APPLE)
        # For a ROM that is packed as a module. It is all one word, which the kit leaves out when it links a ROM in.
        set(exports ${PROJECT_SOURCE_DIR}/cmake/exports)
        list(TRANSFORM hblank_layers_for_roms REPLACE ".+" "$<TARGET_FILE:hblank_\\0>" OUTPUT_VARIABLE archives)
        list(JOIN archives "," archives)
        if(WIN32)
            set(export ${exports}.def,--export-all-symbols)
        else()
            set(export --export-dynamic)
        endif()
        if(HBLANK_LIBRARIES) # It keeps the player small, but would hide a sanitizer's malloc().
            string(APPEND export ",--version-script,${exports}.map")
        endif()
        target_link_options(hblank_game PRIVATE "-Wl,--whole-archive,${archives},--no-whole-archive,${export}")
    endif()
endif()

if(WIN32)
    string(REPEAT "    , 0L, 0L, 0L, 0L\n" 4223 rest_of_icon)
    configure_file(desktop/icon.rc.in icon.rc @ONLY)
    target_sources(hblank_game PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icon.rc)
    set_target_properties(hblank_game PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(hblank_game PRIVATE LINKER:--no-insert-timestamp)
endif()
