find_package(doctest REQUIRED)
if(HBLANK_LIBRARIES) # Debian's package names /usr, wherever it is unpacked.
    set_target_properties(doctest::doctest PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${HBLANK_LIBRARIES}/include)
endif()

add_subdirectory(support)
if(WIN32)
    include(windows/left_out.cmake)
endif()

# Makes the test program NAME_tests from the sources in the current folder, linked with the libraries given.
# Those in its folders posix/ and windows/ are for that system alone.
function(hblank_add_tests name)
    if(WIN32)
        file(GLOB sources CONFIGURE_DEPENDS *.cpp windows/*.cpp)
    else()
        file(GLOB sources CONFIGURE_DEPENDS *.cpp posix/*.cpp)
    endif()
    add_executable(${name}_tests ${sources})
    hblank_compile_options(${name}_tests)
    hblank_optimise_lightly(${name}_tests)
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_tests ${hblank_test_options})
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
