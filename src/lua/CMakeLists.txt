# Lua as C++, so that an error unwinds our frames too. It is static, so that its `^` can be given the pow() of
# sandbox/arithmetic.cpp. The second name is vcpkg's.
find_path(HBLANK_LUA_HEADERS lauxlib.h PATH_SUFFIXES lua5.4 REQUIRED)
find_library(HBLANK_LUA_LIBRARY NAMES liblua5.4-c++.a liblua-c++.a REQUIRED)

hblank_add_layer(lua USES base ppu effects platform assets console LIBRARIES ${HBLANK_LUA_LIBRARY})
hblank_compile_as_one(hblank_lua)
target_include_directories(hblank_lua SYSTEM PRIVATE ${HBLANK_LUA_HEADERS})
target_compile_options(hblank_lua PRIVATE -ffp-contract=off)
if(NOT APPLE) # Its linker cannot, so `^` rounds in that system's own way there.
    target_link_options(hblank_lua INTERFACE LINKER:--wrap=pow,--undefined=__wrap_pow)
endif()
