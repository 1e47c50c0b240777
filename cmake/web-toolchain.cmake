# For WebAssembly with SIMD and exceptions, by the Emscripten that `./dev web` installs.
set(hblank_emscripten_version 4.0.9)
set(hblank_cache "$ENV{XDG_CACHE_HOME}")
if(NOT hblank_cache)
    set(hblank_cache "$ENV{HOME}/.cache")
endif()
set(hblank_emscripten emscripten-${hblank_emscripten_version})
include(${hblank_cache}/hblank-dev/${hblank_emscripten}/lib/${hblank_emscripten}/cmake/Modules/Platform/Emscripten.cmake)

set(CMAKE_C_FLAGS_INIT "-msimd128 -fwasm-exceptions")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
