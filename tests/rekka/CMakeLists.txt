hblank_add_tests(rekka hblank::roms test_pictures)
target_include_directories(rekka_tests PRIVATE ${PROJECT_SOURCE_DIR}/roms)
