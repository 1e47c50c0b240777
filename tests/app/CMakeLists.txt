hblank_add_tests(app hblank::app hblank::window test_pictures test_command)
