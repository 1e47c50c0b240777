# The libraries that the layers link. The layers are static, so the installed package runs this file too.
# The caller defines hblank_find(PACKAGE...), hblank_ppu_only and hblank_wants_webp.

hblank_find(hwy 1.0)
if(hblank_ppu_only)
    return()
endif()

hblank_find(PkgConfig)
hblank_find(Threads)
hblank_find(SDL2)
hblank_find(fmt)
hblank_find(pugixml)
hblank_find(GIF 5)
hblank_find(JPEG)
hblank_find(ZLIB)

# These have no CMake package on Debian, or one whose targets differ from build to build.
set(hblank_codec_modules libpng libutf8proc libzstd SDL2_mixer)
foreach(hblank_module ${hblank_codec_modules})
    pkg_check_modules(${hblank_module} REQUIRED IMPORTED_TARGET GLOBAL ${hblank_module})
endforeach()
set(hblank_webp_modules libwebpmux libwebpdemux libwebp)
if(hblank_wants_webp)
    pkg_check_modules(hblank_webp IMPORTED_TARGET GLOBAL ${hblank_webp_modules})
endif()
