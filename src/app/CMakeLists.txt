hblank_add_layer(app USES base ppu platform assets console history transport export window debugger PUBLIC_HEADERS app
    LIBRARIES ${hblank_fmt})
