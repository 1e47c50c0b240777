# Every test program links this: main(), temporary folders, running programs and random scenes.
add_library(test_support STATIC main.cpp files.cpp command.cpp random_scene.cpp)
if(NOT WIN32)
    target_sources(test_support PRIVATE posix_process.cpp)
elseif(TARGET hblank::platform)
    target_sources(test_support PRIVATE windows_process.cpp)
    target_link_libraries(test_support PUBLIC hblank::platform)
endif()
hblank_compile_options(test_support)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC doctest::doctest hblank::ppu)
# A program with a main() of its own must not draw in this one.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS "HBLANK_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
set_source_files_properties(command.cpp pictures.cpp
    PROPERTIES COMPILE_DEFINITIONS "HBLANK_BUILD_DIR=\"${PROJECT_BINARY_DIR}\"")

if(TARGET hblank::export)
    # Picture comparison, golden pictures and a private display.
    add_library(test_pictures STATIC pictures.cpp display.cpp)
    hblank_compile_options(test_pictures)
    target_link_libraries(test_pictures PUBLIC test_support hblank::export PRIVATE PkgConfig::libpng)
endif()

if(TARGET hblank_cli)
    # Linking this builds the command first.
    add_library(test_command INTERFACE)
    add_dependencies(test_command hblank_cli)
endif()
