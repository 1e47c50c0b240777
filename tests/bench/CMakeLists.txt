find_package(hwy REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED)

add_executable(hblank-bench main.cpp peer_scenes.cpp stress_scenes.cpp)
hblank_compile_options(hblank-bench)
set_target_properties(hblank-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(hblank-bench PRIVATE test_support hblank::assets hblank::roms hwy::hwy ZLIB::ZLIB CLI11::CLI11)
