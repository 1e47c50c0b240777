hblank_add_layer(ppu HOT USES base LIBRARIES hwy::hwy
    PUBLIC_HEADERS bank bitmap collision effect frame_state handler object_layer observer offsets palette parameter plane pool ppu registers sampler
        sprite tile_map tileset video_object vram)

# Highway has this file include itself, once for each CPU target.
set_source_files_properties(render/line_kernel.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/render)

# Each target costs seconds to compile, so x86 gets three: AVX3_DL, which has the byte permutes, AVX2 and SSSE3.
# A target is a bit, and the lowest that the CPU has wins. Ranges of bits also cover the targets of a newer Highway:
# those that would win over AVX3_DL, and those between SSSE3 and NEON (SSE2, and SVE, whose vectors have no known size).
set(HBLANK_HIGHWAY_TARGETS HWY_WANT_AVX3_DL
    "HWY_DISABLED_TARGETS=((HWY_AVX3_DL-1)|HWY_AVX3|HWY_SSE4|(HWY_NEON-2*HWY_SSSE3)|HWY_RVV)" CACHE INTERNAL "")
target_compile_definitions(hblank_ppu PRIVATE ${HBLANK_HIGHWAY_TARGETS})
