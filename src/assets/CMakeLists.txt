find_package(PkgConfig REQUIRED)
find_package(GIF 5 REQUIRED)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(hblank_decoders REQUIRED IMPORTED_TARGET GLOBAL spng libexif libzstd SDL2_image)
pkg_check_modules(hblank_webp_decoder IMPORTED_TARGET GLOBAL libwebpdemux libwebp)

hblank_add_layer(assets)
target_link_libraries(hblank_assets
    PUBLIC hblank::ppu
    PRIVATE GIF::GIF JPEG::JPEG ZLIB::ZLIB fmt::fmt pugixml::pugixml PkgConfig::hblank_decoders
            $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
if(hblank_webp_decoder_FOUND)
    target_link_libraries(hblank_assets PRIVATE PkgConfig::hblank_webp_decoder)
    target_compile_definitions(hblank_assets PUBLIC $<BUILD_INTERFACE:HBLANK_READS_WEBP>)
endif()
