hblank_add_layer(app USES base ppu platform assets console history transport export window debugger player
    PUBLIC_HEADERS app)
