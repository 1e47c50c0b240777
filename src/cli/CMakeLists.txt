find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hblank_cli ${sources})
hblank_compile_options(hblank_cli)
hblank_optimise_lightly(hblank_cli)
hblank_offer_headers(cli)
hblank_use_layers(hblank_cli cli base ppu effects platform assets console history transport export bake window
    lua roms setup sources tuning player app pack)
target_link_libraries(hblank_cli PRIVATE CLI11::CLI11 ${hblank_fmt})
# CLI11 is slow to compile, and reading a command line need not be fast.
set_source_files_properties(command.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON)

# A ROM compiled at run time takes the library from the executable, which must therefore hold and export all of it.
foreach(layer ${hblank_layers_for_roms})
    target_sources(hblank_cli PRIVATE $<TARGET_OBJECTS:hblank_${layer}>)
endforeach()
set_target_properties(hblank_cli PROPERTIES
    OUTPUT_NAME hblank RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} ENABLE_EXPORTS ON)
if(WIN32)
    # A DLL is linked with the script lib/hblank.ld. That takes all of exports.def from the import library, or the
    # DLL's C++ library would bring its own of whichever the ROM does not itself call.
    set(exports ${PROJECT_SOURCE_DIR}/cmake/exports)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${exports}.def)
    file(STRINGS ${exports}.def shared REGEX "^_")
    list(JOIN shared " " shared)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/lib/hblank.ld CONTENT "EXTERN(${shared})\nINPUT(libhblank.dll.a)\n")
    target_sources(hblank_cli PRIVATE ${exports}.def)
    target_link_options(hblank_cli PRIVATE
        LINKER:--export-all-symbols,--exclude-libs,ALL,--version-script,${exports}.map)
    set_target_properties(hblank_cli PROPERTIES
        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib LINK_DEPENDS ${exports}.map)
endif()

# It is compiled against a copy of the headers that is made with the executable, so the two always agree.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hblank/*.hpp)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/hblank)
set_property(TARGET hblank_cli APPEND PROPERTY LINK_DEPENDS ${headers})
add_custom_command(TARGET hblank_cli POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${headers} ${PROJECT_BINARY_DIR}/include/hblank)
