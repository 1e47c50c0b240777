# Each NAME.cpp or NAME/ here is a built-in ROM. The catalog is made from their names.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp */*.cpp)

set(names "")
foreach(source ${entries})
    string(REGEX MATCH "^[a-z0-9_]+" name ${source})
    list(APPEND names ${name})
    set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS HBLANK_ROM_ENTRY=hblank_rom_${name})
endforeach()
list(REMOVE_DUPLICATES names)

set(declarations "")
set(rows "")
foreach(name ${names})
    string(APPEND declarations "extern \"C\" void hblank_rom_${name}(hblank::RomType*);\n")
    string(APPEND rows "{\"${name}\", hblank_rom_${name}}, ")
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/src/roms/table.cpp.in table.cpp @ONLY)

set(catalog ${PROJECT_SOURCE_DIR}/src/roms/catalog.cpp ${CMAKE_CURRENT_BINARY_DIR}/table.cpp)
set_source_files_properties(${catalog} PROPERTIES INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}/src)

add_library(hblank_roms STATIC ${entries} ${catalog})
add_library(hblank::roms ALIAS hblank_roms)
set_target_properties(hblank_roms PROPERTIES EXPORT_NAME roms)
hblank_compile_options(hblank_roms)
target_link_libraries(hblank_roms PUBLIC hblank::console)
