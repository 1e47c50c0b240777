# How the project's own code is compiled, and how the layers are kept apart.

include(${CMAKE_CURRENT_LIST_DIR}/build_speed.cmake)

# A ROM's module takes these from the program that loads it.
set(hblank_layers_for_roms base ppu effects assets console)

function(hblank_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # A parent project with no build type would otherwise get an unoptimised renderer.
    if(NOT PROJECT_IS_TOP_LEVEL)
        target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion $<$<BOOL:${HBLANK_WERROR}>:-Werror>)
    # g++ 12 sees overlaps and overruns within std::string where there are none.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-array-bounds)
    endif()

    hblank_compile_by_folder(${target})
    hblank_share_headers(${target})
endfunction()

# Lets a target include the headers of these layers, and no others, and links it with them.
function(hblank_use_layers target)
    set_target_properties(${target} PROPERTIES HBLANK_IS_LAYER ON)
    target_compile_definitions(${target} PRIVATE HBLANK_VERSION="${PROJECT_VERSION}")
    foreach(layer ${ARGN})
        target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/layers/${layer})
        if(NOT target STREQUAL hblank_${layer})
            target_link_libraries(${target} PUBLIC hblank::${layer})
        endif()
    endforeach()
endfunction()

# Fills layers/NAME in the build folder with a one-line stand-in for each of the layer's headers.
function(hblank_offer_headers name)
    set(src ${PROJECT_SOURCE_DIR}/src)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${src}/${name}/*.hpp)
    list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/include/hblank/\\0.hpp")
    foreach(header ${headers} ${ARGN})
        file(RELATIVE_PATH included_as ${src} ${header})
        string(REGEX REPLACE "^../include/" "" included_as ${included_as})
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/layers/${name}/${included_as} CONTENT "#include \"@header@\"\n" @ONLY)
    endforeach()
endfunction()

# Makes the library hblank::NAME from the current folder. A HOT one works on pixels or lines, and is fully optimised.
# usage: hblank_add_layer(NAME [HOT] [USES layer...] [PUBLIC_HEADERS name...] [LIBRARIES target...] [SOURCES file...])
function(hblank_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 its "HOT" "" "USES;PUBLIC_HEADERS;LIBRARIES;SOURCES")
    if(NOT its_SOURCES)
        file(GLOB_RECURSE its_SOURCES CONFIGURE_DEPENDS *.cpp)
    endif()
    add_library(hblank_${name} STATIC ${its_SOURCES})
    add_library(hblank::${name} ALIAS hblank_${name})
    set_target_properties(hblank_${name} PROPERTIES EXPORT_NAME ${name})
    hblank_compile_options(hblank_${name})
    if(NOT its_HOT)
        hblank_optimise_lightly(hblank_${name})
    elseif(EMSCRIPTEN AND NOT name STREQUAL ppu) # There, the size of the download counts too.
        target_compile_options(hblank_${name} PRIVATE $<$<CONFIG:Release>:-Os>)
    endif()
    hblank_offer_headers(${name} ${its_PUBLIC_HEADERS})
    hblank_use_layers(hblank_${name} ${name} ${its_USES})
    target_link_libraries(hblank_${name} PRIVATE ${its_LIBRARIES})
endfunction()
