# Each system has its own folder.
if(WIN32)
    file(GLOB sources CONFIGURE_DEPENDS desktop/*.cpp windows/*.cpp)
elseif(EMSCRIPTEN)
    file(GLOB sources CONFIGURE_DEPENDS web/*.cpp posix/shell.cpp)
else()
    file(GLOB sources CONFIGURE_DEPENDS desktop/*.cpp posix/*.cpp)
endif()
hblank_add_layer(platform USES base LIBRARIES ${CMAKE_DL_LIBS} SOURCES ${sources})

if(WIN32)
    # Every program gets the manifest, which makes UTF-8 its code page.
    add_library(hblank_manifest OBJECT windows/program.rc)
    target_include_directories(hblank_manifest PRIVATE windows)
    set_source_files_properties(windows/program.rc PROPERTIES
        OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest)
    add_dependencies(hblank_platform hblank_manifest)
    target_link_libraries(hblank_platform INTERFACE $<BUILD_INTERFACE:$<TARGET_OBJECTS:hblank_manifest>>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # See utf8_paths.cpp.
        set(do_in _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
        target_link_options(hblank_platform INTERFACE
            -Wl,--undefined=hblank_read_utf8,--wrap=${do_in},--defsym=__wrap_${do_in}=hblank_read_utf8)
    endif()
endif()

# The build tree is laid out like an installed prefix, so that programs find their files in one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hblank)
foreach(folder assets roms)
    if(CMAKE_HOST_WIN32) # Links need special rights there.
        file(COPY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION ${PROJECT_BINARY_DIR}/share/hblank)
    else()
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/hblank/${folder} SYMBOLIC)
    endif()
endforeach()
