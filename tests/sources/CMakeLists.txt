hblank_add_tests(sources hblank::sources test_pictures test_command)
