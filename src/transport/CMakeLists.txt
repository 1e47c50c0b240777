hblank_add_layer(transport USES base ppu assets console history LIBRARIES ${hblank_fmt})
