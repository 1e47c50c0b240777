hblank_add_layer(console)
target_link_libraries(hblank_console PUBLIC hblank::ppu hblank::effects $<TARGET_NAME_IF_EXISTS:hblank::assets> PRIVATE hblank::platform)
