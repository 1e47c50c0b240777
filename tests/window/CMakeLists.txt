hblank_add_tests(window hblank::window)
