cmake_minimum_required(VERSION 3.24)
project(hblank VERSION 0.1.0 DESCRIPTION "A retro video chip in software" LANGUAGES CXX)

option(HBLANK_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(HBLANK_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/layers.cmake)

# Each layer uses only those before it.
foreach(layer platform ppu effects assets console history export window debugger)
    if(EXISTS ${PROJECT_SOURCE_DIR}/src/${layer}/CMakeLists.txt)
        add_subdirectory(src/${layer})
    endif()
endforeach()
foreach(folder roms src/app src/cli)
    if(EXISTS ${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt)
        add_subdirectory(${folder})
    endif()
endforeach()

if(HBLANK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
