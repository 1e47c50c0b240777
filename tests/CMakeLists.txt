find_package(doctest REQUIRED)

add_subdirectory(support)

# Makes the test program NAME_tests from the sources in the current folder, linked with the libraries given.
function(hblank_add_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    hblank_compile_options(${name}_tests)
    hblank_optimise_lightly(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_tests)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "/support/CMakeLists.txt$")
if(HBLANK_PPU_ONLY)
    list(FILTER suites INCLUDE REGEX "/(ppu|effects)/CMakeLists.txt$")
endif()
foreach(suite ${suites})
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
