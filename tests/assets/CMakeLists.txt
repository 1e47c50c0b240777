hblank_add_tests(assets hblank::assets hblank::effects test_pictures)

# Only for clang; docs/formats.md says how to run it.
add_executable(fuzz_loaders EXCLUDE_FROM_ALL fuzz/fuzz_loaders.cpp)
hblank_compile_options(fuzz_loaders)
target_link_libraries(fuzz_loaders PRIVATE hblank::assets hblank::effects)
target_include_directories(fuzz_loaders PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_options(fuzz_loaders PRIVATE -fsanitize=fuzzer)
target_compile_definitions(fuzz_loaders PRIVATE "HBLANK_SAMPLES=\"${CMAKE_CURRENT_SOURCE_DIR}/samples\"")
