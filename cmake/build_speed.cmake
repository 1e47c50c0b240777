# What keeps the first build short. Most of its time would go on reading the same headers and optimising cold code.

# The files of one folder are compiled together.
function(hblank_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HBLANK_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE folder)
        cmake_path(GET folder PARENT_PATH folder)
        cmake_path(GET folder FILENAME folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
endfunction()

# For a layer whose folders are small, since each unit pays again for the templates that they all use.
function(hblank_compile_as_one target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# The standard headers are precompiled once, for all targets. Only g++ lets targets with other options share them.
function(hblank_share_headers target)
    if(NOT HBLANK_UNITY OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR HBLANK_PPU_ONLY
       OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
        return()
    endif()
    if(NOT TARGET hblank_headers)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/headers.cpp CONTENT "")
        add_library(hblank_headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
        target_precompile_headers(hblank_headers PRIVATE <algorithm> <array> <atomic> <charconv> <chrono> <cmath>
            <filesystem> <fstream> <functional> <map> <memory> <mutex> <optional> <set> <span> <sstream> <string>
            <thread> <unordered_map> <variant> <vector>)
        hblank_compile_options(hblank_headers)
    endif()
    if(NOT target STREQUAL hblank_headers)
        target_precompile_headers(${target} REUSE_FROM hblank_headers)
    endif()
    # SDL2's options define the macro, and a header that was precompiled without it would be passed over.
    target_compile_definitions(${target} PRIVATE _REENTRANT)
    target_compile_options(${target} PRIVATE -ffp-contract=off -Wno-error=invalid-pch)
    # So would one that was precompiled without these, which -O2 turns on and -O1 does not.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13 AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
        target_compile_options(${target} PRIVATE -munroll-only-small-loops -mvzeroupper)
    endif()
    # By default g++ spends a tenth of its time collecting garbage, to save a few hundred megabytes.
    target_compile_options(${target} PRIVATE --param=ggc-min-heapsize=400000)
endfunction()

# For code that does nothing for each pixel or line: -O1, without its slowest passes.
function(hblank_optimise_lightly target)
    if(EMSCRIPTEN) # There, the size of the download counts for more.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Oz>)
    endif()
    set(options -O1)
    if(TARGET hblank_headers) # A build that clang's tools are to read has none, and they refuse these options.
        list(APPEND options -fno-ipa-modref -fno-tree-pta -fno-tree-fre -fno-tree-dse -fno-dse -pipe)
    endif()
    list(APPEND options -Wno-maybe-uninitialized) # g++ would take an empty std::optional for an unset value.
    target_compile_options(${target} PRIVATE "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:${options}>")
endfunction()
