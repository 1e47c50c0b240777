find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(hblank_cli ${sources})
hblank_compile_options(hblank_cli)
target_include_directories(hblank_cli PRIVATE ${PROJECT_SOURCE_DIR}/src)
set_source_files_properties(command.cpp PROPERTIES COMPILE_DEFINITIONS HBLANK_VERSION="${PROJECT_VERSION}")
target_link_libraries(hblank_cli PRIVATE hblank::app hblank::roms hblank::export hblank::history CLI11::CLI11 fmt::fmt)

# A ROM compiled at run time takes the library from the executable, which must therefore hold and export all of it.
set(rom_layers hblank_ppu hblank_effects hblank_assets hblank_console)
list(JOIN rom_layers "," rom_layer_list)
set_target_properties(hblank_cli PROPERTIES
    OUTPUT_NAME hblank
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    ENABLE_EXPORTS ON
    LINK_LIBRARY_OVERRIDE "WHOLE_ARCHIVE,${rom_layer_list}")

# It is compiled against a copy of the headers that is made with the executable, so the two always agree.
file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/hblank/*.hpp)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include/hblank)
set_property(TARGET hblank_cli APPEND PROPERTY LINK_DEPENDS ${headers})
add_custom_command(TARGET hblank_cli POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${headers} ${PROJECT_BINARY_DIR}/include/hblank)
