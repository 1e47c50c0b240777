find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(cgif REQUIRED IMPORTED_TARGET cgif>=0.3)
pkg_check_modules(webpmux IMPORTED_TARGET libwebpmux libwebp)

hblank_add_layer(export)
target_link_libraries(hblank_export
    PUBLIC hblank::ppu
    PRIVATE hblank::platform fmt::fmt nlohmann_json::nlohmann_json PkgConfig::spng PkgConfig::cgif)
set_source_files_properties(sheet.cpp PROPERTIES COMPILE_DEFINITIONS "HBLANK_VERSION=\"${PROJECT_VERSION}\"")
# g++ turns these loops into vector code only from -O3.
set_source_files_properties(crt.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-O3>)

if(webpmux_FOUND)
    target_link_libraries(hblank_export PRIVATE PkgConfig::webpmux)
    set_source_files_properties(webp_missing.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
    set_source_files_properties(webp.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
