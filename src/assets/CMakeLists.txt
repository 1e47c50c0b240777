hblank_add_layer(assets USES base ppu PUBLIC_HEADERS assets level properties terrain
    LIBRARIES ${hblank_fmt} ${hblank_json} pugixml::pugixml GIF::GIF JPEG::JPEG ZLIB::ZLIB
        PkgConfig::libpng PkgConfig::libutf8proc PkgConfig::libzstd)

if(TARGET PkgConfig::hblank_webp)
    target_link_libraries(hblank_assets PRIVATE PkgConfig::hblank_webp)
    target_compile_definitions(hblank_assets PUBLIC $<BUILD_INTERFACE:HBLANK_READS_WEBP>)
endif()
