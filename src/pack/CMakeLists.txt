hblank_add_layer(pack USES base ppu effects platform assets console export lua roms setup sources player packed
    LIBRARIES ${hblank_fmt} pugixml::pugixml ZLIB::ZLIB PkgConfig::libutf8proc)
hblank_compile_as_one(hblank_pack)
