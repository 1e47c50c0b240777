hblank_add_layer(effects)
target_link_libraries(hblank_effects PUBLIC hblank::ppu)
