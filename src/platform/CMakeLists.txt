hblank_add_layer(platform USES base LIBRARIES ${CMAKE_DL_LIBS})

# The build tree is laid out like an installed prefix, so that programs find their files in one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hblank)
foreach(folder assets roms)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/hblank/${folder} SYMBOLIC)
endforeach()
