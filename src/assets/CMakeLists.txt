hblank_add_layer(assets)
target_link_libraries(hblank_assets
    PUBLIC hblank::ppu
    PRIVATE GIF::GIF JPEG::JPEG ZLIB::ZLIB fmt::fmt pugixml::pugixml PkgConfig::hblank_codecs
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(TARGET PkgConfig::hblank_webp)
    target_link_libraries(hblank_assets PRIVATE PkgConfig::hblank_webp)
    target_compile_definitions(hblank_assets PUBLIC $<BUILD_INTERFACE:HBLANK_READS_WEBP>)
endif()
