hblank_add_layer(sources USES base ppu effects platform assets console transport lua roms setup
    LIBRARIES ${hblank_fmt} Threads::Threads)
hblank_compile_as_one(hblank_sources)
