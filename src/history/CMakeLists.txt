hblank_add_layer(history USES base ppu effects assets console LIBRARIES ${hblank_fmt} ${hblank_json})
hblank_compile_as_one(hblank_history)
