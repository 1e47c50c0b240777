# Each NAME.cpp or NAME/ here is a built-in ROM. The table of them is made from their names.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp */*.cpp)
set(declarations "")
set(rows "")
foreach(source ${sources})
    file(STRINGS ${source} names_the_rom REGEX "^HBLANK_ROM")
    if(names_the_rom)
        string(REGEX MATCH "^[a-z0-9_]+" name ${source})
        set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS HBLANK_ROM_ENTRY=hblank_rom_${name})
        string(APPEND declarations "extern \"C\" void hblank_rom_${name}(hblank::RomType*);\n")
        string(APPEND rows "{\"${name}\", hblank_rom_${name}}, ")
    endif()
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/src/roms/table.cpp.in table.cpp @ONLY)

hblank_add_layer(roms USES base ppu effects assets console
    SOURCES ${sources} ${PROJECT_SOURCE_DIR}/src/roms/built_in.cpp ${CMAKE_CURRENT_BINARY_DIR}/table.cpp)
