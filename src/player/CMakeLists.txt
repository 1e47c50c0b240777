hblank_add_layer(player USES base ppu platform assets console history transport window PUBLIC_HEADERS window_options
    LIBRARIES ${hblank_fmt})
hblank_compile_as_one(hblank_player)
