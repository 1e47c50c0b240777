if(TARGET hblank::debugger)
    hblank_add_tests(debugger hblank::debugger hblank::history hblank::roms SDL2::SDL2 test_pictures test_command)
endif()
