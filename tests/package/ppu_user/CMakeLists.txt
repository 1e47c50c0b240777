# A user's project that takes the PPU alone: from the git URL in FETCH_FROM, or else from an installed package.
cmake_minimum_required(VERSION 3.24)
project(ppu_user CXX)

if(FETCH_FROM)
    include(FetchContent)
    set(HBLANK_PPU_ONLY ON)
    FetchContent_Declare(hblank GIT_REPOSITORY ${FETCH_FROM} GIT_TAG ${FETCH_TAG})
    FetchContent_MakeAvailable(hblank)
    if(TARGET ppu_tests OR TARGET hblank_cli)
        message(FATAL_ERROR "FetchContent should bring no tests and no command")
    endif()
else()
    find_package(hblank REQUIRED COMPONENTS ppu)
endif()

add_executable(ppu_user main.cpp)
target_link_libraries(ppu_user PRIVATE hblank::ppu)
