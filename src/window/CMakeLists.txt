# The mixer's compiler options are those of its own libraries, and would keep the precompiled headers from being used.
hblank_add_layer(window USES base ppu effects console PUBLIC_HEADERS sdl LIBRARIES $<LINK_ONLY:PkgConfig::SDL2_mixer>)
target_include_directories(hblank_window SYSTEM PRIVATE ${SDL2_mixer_INCLUDE_DIRS})
target_link_libraries(hblank_window PUBLIC SDL2::SDL2)
