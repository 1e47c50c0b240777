hblank_add_layer(bake USES base ppu effects platform assets console history export LIBRARIES ${hblank_fmt})
hblank_compile_as_one(hblank_bake)
