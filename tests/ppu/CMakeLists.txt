find_package(hwy REQUIRED)

hblank_add_tests(ppu hwy::hwy)
target_compile_definitions(ppu_tests PRIVATE ${HBLANK_HIGHWAY_TARGETS})
