hblank_add_tests(transport hblank::transport)
