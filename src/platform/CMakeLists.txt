# The files here serve every system, and each system has a folder for the rest.
if(WIN32)
    set(system windows)
elseif(EMSCRIPTEN)
    set(system web)
else()
    set(system posix)
endif()
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
hblank_add_layer(platform USES base LIBRARIES ${CMAKE_DL_LIBS} SOURCES ${sources})

# The build tree is laid out like an installed prefix, so that programs find their files in one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hblank)
foreach(folder assets roms)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/hblank/${folder} SYMBOLIC)
endforeach()
