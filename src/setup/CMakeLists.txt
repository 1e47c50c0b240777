hblank_add_layer(setup USES base ppu effects assets console LIBRARIES ${hblank_fmt} pugixml::pugixml)
