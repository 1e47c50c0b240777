hblank_add_layer(window USES base ppu effects console PUBLIC_HEADERS sdl)
target_link_libraries(hblank_window PUBLIC SDL2::SDL2)
