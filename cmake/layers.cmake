# The options that all of the project's own code is compiled with.
function(hblank_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # A parent project with no build type would otherwise get an unoptimised renderer.
    if(NOT PROJECT_IS_TOP_LEVEL)
        target_compile_options(${target} PRIVATE $<$<CONFIG:>:-O2>)
    endif()
    # Fused multiply-adds would make pixels depend on the CPU.
    target_compile_options(${target} PRIVATE
        -ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        $<$<BOOL:${HBLANK_WERROR}>:-Werror>)
    # At -O3, g++ 12 sees an overlap in "text" + std::string where there is none.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13
       AND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_RELEASE}" MATCHES "-O3")
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# Makes the library hblank::NAME from the sources in the current folder.
function(hblank_add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(hblank_${name} STATIC ${sources})
    add_library(hblank::${name} ALIAS hblank_${name})
    set_target_properties(hblank_${name} PROPERTIES EXPORT_NAME ${name})
    hblank_compile_options(hblank_${name})
    target_include_directories(hblank_${name}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()
