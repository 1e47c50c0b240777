hblank_add_layer(app USES base ppu effects platform assets console export window roms PUBLIC_HEADERS app
    LIBRARIES ${hblank_fmt} Threads::Threads)
if(TARGET hblank::debugger)
    hblank_use_layers(hblank_app debugger)
endif()
