hblank_add_tests(console hblank::console)
