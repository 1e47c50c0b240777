hblank_add_tests(base test_pictures)
