hblank_add_layer(console)
target_link_libraries(hblank_console PUBLIC hblank::ppu hblank::effects hblank::assets PRIVATE hblank::platform)
