cmake_minimum_required(VERSION 3.24)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type")
    # The line kernels are vector code already, so -O3 would only make the build longer.
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Compiler options for Release builds")
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

project(hblank VERSION 0.1.0 DESCRIPTION "A retro video chip in software" LANGUAGES CXX)

option(HBLANK_PPU_ONLY "Build only the PPU and the effects, which need nothing but Highway" OFF)
option(HBLANK_WEBP "Read and write WebP, if libwebp is found" ON)
option(HBLANK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HBLANK_INSTALL "Make the rules for installing and packaging" ${PROJECT_IS_TOP_LEVEL})
option(HBLANK_UNITY "Compile the files of each folder together, which is much faster" ON)
option(HBLANK_WERROR "Treat warnings as errors" OFF)
set(HBLANK_LIBRARIES "" CACHE PATH "A prefix made by cmake/libraries, to use instead of the system's libraries")

set(CMAKE_CXX_EXTENSIONS OFF)

if(WIN32)
    enable_language(RC)
    # A program needs no DLL of the compiler's, and has as much stack as on Linux.
    add_link_options(-static LINKER:--stack,8388608)
    # SDL would otherwise rename main().
    add_compile_definitions(SDL_MAIN_HANDLED)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # A folder's code is too large for a plain object file. And g++ cannot align the stack for AVX here.
        string(APPEND CMAKE_CXX_FLAGS " -Wa,-mbig-obj,-muse-unaligned-vector-move")
    endif()
endif()

if(HBLANK_LIBRARIES)
    list(PREPEND CMAKE_PREFIX_PATH ${HBLANK_LIBRARIES})
    list(PREPEND CMAKE_FIND_ROOT_PATH ${HBLANK_LIBRARIES})
    set(ENV{PKG_CONFIG_LIBDIR} ${HBLANK_LIBRARIES}/lib/pkgconfig)
endif()

macro(hblank_find)
    find_package(${ARGN} REQUIRED)
endmacro()
set(hblank_ppu_only ${HBLANK_PPU_ONLY})
set(hblank_wants_webp ${HBLANK_WEBP})
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)

# Each layer uses only those before it.
add_subdirectory(src/base)
add_subdirectory(src/ppu)
add_subdirectory(src/effects)
if(NOT HBLANK_PPU_ONLY)
    find_package(nlohmann_json 3.10 REQUIRED)
    set(hblank_json $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
    # A system's fmt is built for its usual standard library, so with libc++ the headers alone are safer.
    include(CheckCXXSymbolExists)
    check_cxx_symbol_exists(_LIBCPP_VERSION cstddef HBLANK_USES_LIBCXX)
    set(hblank_fmt fmt::fmt$<$<AND:$<BOOL:${HBLANK_USES_LIBCXX}>,$<TARGET_EXISTS:fmt::fmt-header-only>>:-header-only>)
    add_subdirectory(src/platform)
    add_subdirectory(src/assets)
    add_subdirectory(src/console)
    add_subdirectory(src/history)
    add_subdirectory(src/transport)
    add_subdirectory(src/export)
    add_subdirectory(src/window)
    add_subdirectory(src/debugger)
    add_subdirectory(roms)
    add_subdirectory(src/setup)
    add_subdirectory(src/sources)
    add_subdirectory(src/player)
    add_subdirectory(src/app)
    add_subdirectory(src/packed)
    add_subdirectory(src/pack)
    if(EMSCRIPTEN)
        add_subdirectory(src/web)
    elseif(PROJECT_IS_TOP_LEVEL OR HBLANK_INSTALL OR HBLANK_TESTS)
        add_subdirectory(src/cli)
    endif()

    # All that the public headers offer.
    add_library(hblank_all INTERFACE)
    add_library(hblank::hblank ALIAS hblank_all)
    set_target_properties(hblank_all PROPERTIES EXPORT_NAME hblank)
    target_link_libraries(hblank_all INTERFACE hblank::app hblank::window)
endif()

if(HBLANK_INSTALL)
    include(cmake/install.cmake)
endif()

if(HBLANK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
