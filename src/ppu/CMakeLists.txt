hblank_add_layer(ppu)
target_link_libraries(hblank_ppu PRIVATE hwy::hwy)

# AVX3_DL has the byte permutes. SSE4 would gain little over SSSE3, and the kernels need vectors of a known size.
set(HBLANK_HIGHWAY_TARGETS HWY_WANT_AVX3_DL
    "HWY_DISABLED_TARGETS=(HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)" CACHE INTERNAL "")
target_compile_definitions(hblank_ppu PRIVATE ${HBLANK_HIGHWAY_TARGETS})
