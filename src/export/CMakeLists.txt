find_package(PkgConfig REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)

hblank_add_layer(export)
target_link_libraries(hblank_export PUBLIC hblank::ppu PRIVATE PkgConfig::spng)
