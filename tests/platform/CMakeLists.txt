hblank_add_tests(platform hblank::platform)
