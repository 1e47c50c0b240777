hblank_add_layer(console USES base ppu effects platform assets PUBLIC_HEADERS console game_code hblank input ports rom scene scene_call
    LIBRARIES ${hblank_fmt})
