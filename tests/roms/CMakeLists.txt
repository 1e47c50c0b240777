hblank_add_tests(roms hblank::roms test_pictures test_command)
