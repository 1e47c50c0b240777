find_package(hwy 1.0 REQUIRED)

hblank_add_layer(ppu)
target_link_libraries(hblank_ppu PRIVATE hwy::hwy)
