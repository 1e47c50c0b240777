hblank_add_layer(ppu USES base LIBRARIES hwy::hwy
    PUBLIC_HEADERS bank bitmap collision effect frame_state handler observer offsets palette parameter plane ppu registers sampler
        sprite tile_map tileset video_object vram)

# Highway has this file include itself, once for each CPU target.
set_source_files_properties(render/line_kernel.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/render)


# AVX3_DL has the byte permutes. SSE4 would gain little over SSSE3, and the kernels need vectors of a known size.
set(HBLANK_HIGHWAY_TARGETS HWY_WANT_AVX3_DL
    "HWY_DISABLED_TARGETS=(HWY_SSE4|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)" CACHE INTERNAL "")
target_compile_definitions(hblank_ppu PRIVATE ${HBLANK_HIGHWAY_TARGETS})
