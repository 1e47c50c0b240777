hblank_add_tests(docs hblank::effects test_pictures test_command)
