if(hblank_has_debugger)
    hblank_add_tests(debugger hblank::app hblank::roms test_pictures test_command)
endif()
