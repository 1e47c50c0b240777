if(hblank_has_debugger)
    hblank_add_tests(tuning hblank::app hblank::tuning test_pictures test_command)
endif()
