if(hblank_has_debugger)
    hblank_add_tests(scenes hblank::app hblank::setup)
endif()
