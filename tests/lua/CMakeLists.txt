hblank_add_tests(lua hblank::lua hblank::history test_pictures test_command)
