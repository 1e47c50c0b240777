hblank_add_layer(sources USES base ppu effects platform assets console transport lua roms setup
    LIBRARIES ${hblank_fmt} Threads::Threads)
# A system's toml++ is built for its usual standard library, so libc++ gets the headers alone.
pkg_check_modules(tomlplusplus REQUIRED IMPORTED_TARGET tomlplusplus)
if(HBLANK_LIBRARIES OR NOT HBLANK_USES_LIBCXX)
    target_link_libraries(hblank_sources PRIVATE PkgConfig::tomlplusplus)
endif()
hblank_compile_as_one(hblank_sources)
