hblank_add_layer(window)
target_link_libraries(hblank_window PUBLIC hblank::ppu SDL2::SDL2)
