hblank_add_tests(history hblank::history test_command)
