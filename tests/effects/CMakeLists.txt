hblank_add_tests(effects hblank::effects)
