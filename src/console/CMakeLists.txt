hblank_add_layer(console USES base ppu effects platform assets PUBLIC_HEADERS console hblank input ports rom
    LIBRARIES ${hblank_fmt})
