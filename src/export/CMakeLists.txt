hblank_add_layer(export)
target_link_libraries(hblank_export
    PUBLIC hblank::ppu
    PRIVATE hblank::platform fmt::fmt PkgConfig::hblank_codecs $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
set_source_files_properties(sheet.cpp PROPERTIES COMPILE_DEFINITIONS "HBLANK_VERSION=\"${PROJECT_VERSION}\"")
# g++ turns these loops into vector code only from -O3.
set_source_files_properties(crt.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)

if(TARGET PkgConfig::hblank_webp)
    target_link_libraries(hblank_export PRIVATE PkgConfig::hblank_webp)
    set_source_files_properties(webp_missing.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    set_source_files_properties(webp.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
