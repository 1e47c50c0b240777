hblank_add_layer(export HOT USES base ppu effects platform
    LIBRARIES ${hblank_fmt} PkgConfig::libpng GIF::GIF)
hblank_compile_as_one(hblank_export)

if(TARGET PkgConfig::hblank_webp)
    target_link_libraries(hblank_export PRIVATE PkgConfig::hblank_webp)
    set_source_files_properties(formats/webp_missing.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    set_source_files_properties(formats/webp.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
