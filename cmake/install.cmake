# The command finds include/ and share/hblank/ from its own place, and the package files use relative paths,
# so a prefix can be moved. The component "command" is all but the static libraries.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(IS_ABSOLUTE ${CMAKE_INSTALL_LIBDIR})
    message(FATAL_ERROR "CMAKE_INSTALL_LIBDIR must be relative to the prefix")
endif()
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hblank)
set(assets_folder share/hblank/assets)
set(has_webp OFF)

# usage: hblank_install_pc(NAME LAYERS layer... REQUIRES module... [FLAGS flag...]), with the layers in link order.
function(hblank_install_pc pc_name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "LAYERS;REQUIRES;FLAGS")
    list(TRANSFORM given_LAYERS REPLACE "^(.+)$" "-l\\1")
    list(TRANSFORM given_REQUIRES REPLACE ">=" " >= ")
    string(JOIN " " pc_libraries ${given_LAYERS} ${given_FLAGS})
    list(JOIN given_REQUIRES ", " pc_requires)
    string(REGEX REPLACE "[^/]+" ".." pc_to_prefix ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hblank.pc.in ${pc_name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${pc_name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

install(DIRECTORY include/hblank DESTINATION include COMPONENT command)
install(FILES LICENSE DESTINATION share/doc/hblank RENAME copyright)
install(TARGETS hblank_base hblank_ppu hblank_effects EXPORT hblankPpuTargets)
install(EXPORT hblankPpuTargets NAMESPACE hblank:: DESTINATION ${package_folder})
hblank_install_pc(hblank-ppu LAYERS hblank_effects hblank_ppu hblank_base REQUIRES libhwy)

if(NOT HBLANK_PPU_ONLY)
    set(layers app player debugger window export transport history console assets platform)
    list(TRANSFORM layers PREPEND hblank_)
    set(modules hblank-ppu sdl2 fmt pugixml libjpeg zlib ${hblank_codec_modules})
    if(TARGET PkgConfig::hblank_webp)
        set(has_webp ON)
        list(APPEND modules ${hblank_webp_modules})
    endif()
    if(hblank_has_debugger)
        list(APPEND modules imgui)
    endif()

    if(WIN32)
        # At the top, where it is seen when the zip is opened.
        install(TARGETS hblank_cli RUNTIME DESTINATION . COMPONENT command ARCHIVE DESTINATION lib COMPONENT command)
        install(FILES ${PROJECT_BINARY_DIR}/lib/hblank.ld DESTINATION lib COMPONENT command)
    else()
        install(TARGETS hblank_cli DESTINATION bin COMPONENT command)
    endif()
    install(TARGETS hblank_all ${layers} EXPORT hblankTargets)
    install(EXPORT hblankTargets NAMESPACE hblank:: DESTINATION ${package_folder})
    install(DIRECTORY assets roms examples DESTINATION share/hblank COMPONENT command
        PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE PATTERN roms/CMakeLists.txt EXCLUDE)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/share/hblank/players DESTINATION share/hblank OPTIONAL)
    # Only Debian gives giflib a pkg-config file.
    hblank_install_pc(hblank LAYERS ${layers} REQUIRES ${modules} FLAGS -lgif -pthread)
endif()

configure_package_config_file(cmake/hblankConfig.cmake.in hblankConfig.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS assets_folder)
write_basic_package_version_file(hblankConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/hblankConfig.cmake ${PROJECT_BINARY_DIR}/hblankConfigVersion.cmake
    cmake/hblankModule.cmake DESTINATION ${package_folder} COMPONENT command)
install(FILES cmake/dependencies.cmake DESTINATION ${package_folder})

if(PROJECT_IS_TOP_LEVEL AND NOT HBLANK_PPU_ONLY AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    # dpkg-shlibdeps finds what the command links. To those come a compiler for ROMs, and what a game must link.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS cmake/debian-packages.txt)
    file(STRINGS cmake/debian-packages.txt depends REGEX "^library:")
    string(REPLACE "library:" "" depends "${depends}")
    string(REGEX MATCHALL "[^ ;]+" depends "${depends}")
    list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
    set(CPACK_DEBIAN_PACKAGE_SECTION devel)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The hblank project")
    set(CPACK_PACKAGE_DESCRIPTION "A scanline PPU with HBLANK handlers: the hblank command, its demos and the C++ library.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
