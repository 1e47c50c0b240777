# The libraries of debian-packages.txt, static, in a prefix where dependencies.cmake finds them as it does on Debian.
# jobs/libraries.sh runs this with SOURCES, where it has unpacked them, and SYSTEM.
# Most are plain portable code, so they are compiled from a list of files, without their own builds' many checks.
cmake_minimum_required(VERSION 3.24)
set(CMAKE_BUILD_TYPE Release)
project(hblank_libraries C CXX)
include(CMakePackageConfigHelpers)

set(CMAKE_INSTALL_LIBDIR lib)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG -w -ffunction-sections -fdata-sections")
set(CMAKE_CXX_FLAGS_RELEASE ${CMAKE_C_FLAGS_RELEASE})
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # A plain variable sets one of SDL's options.
set(SDL_SHARED OFF)
set(SDL_STATIC ON)
set(SDL_TEST OFF)
set(SDL_VULKAN OFF)
set(SDL_CCACHE OFF)
set(SDL2_DISABLE_SDL2MAIN ON)
set(SDL2_DISABLE_INSTALL OFF)
# SDL's messages name its files, which lie in the home of whoever packs a game.
add_compile_options("-ffile-prefix-map=${SOURCES}/=")
include(${SYSTEM}.cmake OPTIONAL)

# Sets `version` to that of a source package.
function(read_version source)
    file(STRINGS ${SOURCES}/${source}/debian/changelog entry LIMIT_COUNT 1)
    string(REGEX MATCH "\\(([0-9]+:)?([0-9]+(\\.[0-9]+)*)" entry "${entry}")
    set(version ${CMAKE_MATCH_2} PARENT_SCOPE)
endfunction()

# Compiles and installs libNAME.a. FILES and HEADERS are patterns inside the source package. It is found by the names
# of its pkg-config MODULES, or as the CMake PACKAGE with the target NAME::NAME.
function(library name source)
    cmake_parse_arguments(PARSE_ARGV 2 its "" "INTO;PACKAGE;REQUIRES;CFLAGS" "FILES;HEADERS;DEFINES;MODULES")
    set(folder ${SOURCES}/${source})
    list(TRANSFORM its_FILES PREPEND ${folder}/)
    list(TRANSFORM its_HEADERS PREPEND ${folder}/)
    file(GLOB files ${its_FILES})
    file(GLOB headers ${its_HEADERS})
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PRIVATE ${folder} ${folder}/include ${PROJECT_BINARY_DIR}/generated
        INTERFACE $<INSTALL_INTERFACE:include>)
    target_compile_definitions(${name} PRIVATE ${its_DEFINES})
    install(TARGETS ${name} EXPORT ${name})
    install(FILES ${headers} DESTINATION include/${its_INTO})

    read_version(${source})
    foreach(module ${its_MODULES})
        file(WRITE ${PROJECT_BINARY_DIR}/${module}.pc "prefix=\${pcfiledir}/../..\nName: ${module}\n"
            "Description: ${source}\nVersion: ${version}\nRequires: ${its_REQUIRES}\n"
            "Cflags: -I\"\${prefix}/include\" ${its_CFLAGS}\nLibs: -L\"\${prefix}/lib\" -l${name}\n")
        install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION lib/pkgconfig)
    endforeach()
    if(its_PACKAGE)
        install(EXPORT ${name} NAMESPACE ${name}:: FILE ${its_PACKAGE}Config.cmake DESTINATION lib/cmake/${its_PACKAGE})
        write_basic_package_version_file(${its_PACKAGE}ConfigVersion.cmake VERSION ${version} COMPATIBILITY AnyNewerVersion)
        install(FILES ${PROJECT_BINARY_DIR}/${its_PACKAGE}ConfigVersion.cmake DESTINATION lib/cmake/${its_PACKAGE})
    endif()
endfunction()

library(hwy highway PACKAGE hwy INTO hwy HEADERS hwy/*.h
    FILES hwy/abort.cc hwy/aligned_allocator.cc hwy/per_target.cc hwy/print.cc hwy/targets.cc)
install(DIRECTORY ${SOURCES}/highway/hwy/ops DESTINATION include/hwy)
library(fmt fmtlib PACKAGE fmt INTO fmt HEADERS include/fmt/*.h FILES src/format.cc)
library(pugixml pugixml PACKAGE pugixml HEADERS src/*.hpp FILES src/pugixml.cpp DEFINES PUGIXML_NO_XPATH)
library(utf8proc utf8proc MODULES libutf8proc HEADERS utf8proc.h FILES utf8proc.c DEFINES UTF8PROC_STATIC
    CFLAGS -DUTF8PROC_STATIC)
library(tomlplusplus tomlplusplus MODULES tomlplusplus INTO toml++ HEADERS include/toml++/toml.h* FILES src/toml.cpp
    CFLAGS -DTOML_HEADER_ONLY=0)
install(DIRECTORY ${SOURCES}/tomlplusplus/include/toml++/impl DESTINATION include/toml++)
library(gif giflib HEADERS gif_lib.h FILES ?gif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
library(z zlib MODULES zlib HEADERS zlib.h zconf.h FILES adler32.c *compr*.c crc32.c deflate.c inf*.c trees.c zutil.c)
library(zstd libzstd MODULES libzstd HEADERS lib/zstd*.h FILES lib/common/*.c lib/decompress/*.c DEFINES ZSTD_DISABLE_ASM)
library(webp libwebp MODULES libwebp libwebpmux libwebpdemux INTO webp HEADERS src/webp/*.h FILES src/*/*.c sharpyuv/*.c)

library(png libpng1.6 MODULES libpng REQUIRES zlib HEADERS png.h pngconf.h DEFINES PNG_ARM_NEON_OPT=0
    FILES png.c pngerror.c png?et.c pngmem.c pngpread.c pngr*.c pngtrans.c pngw*.c)
target_include_directories(png PRIVATE ${SOURCES}/zlib)
configure_file(${SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt generated/pnglibconf.h COPYONLY)

library(jpeg libjpeg-turbo HEADERS jpeglib.h jerror.h jmorecfg.h FILES jaricom.c jcomapi.c jerror.c jidct*.c jmem*.c
    jquant?.c jsimd_none.c jutils.c jda*.c jdcoefct.c jdcolor.c jddctmgr.c jd*huff.c jdinput.c jdma*.c jdmerge.c
    jdpostct.c jdsample.c)
read_version(libjpeg-turbo)
set(VERSION ${version})
set(LIBJPEG_TURBO_VERSION_NUMBER 0)
set(JPEG_LIB_VERSION 62)
set(BITS_IN_JSAMPLE 8)
set(D_ARITH_CODING_SUPPORTED 1)
set(MEM_SRCDST_SUPPORTED 1)
set(INLINE inline)
set(SIZE_T ${CMAKE_SIZEOF_VOID_P})
foreach(header jconfig.h jconfigint.h jversion.h)
    configure_file(${SOURCES}/libjpeg-turbo/${header}.in generated/${header})
endforeach()
install(FILES ${PROJECT_BINARY_DIR}/generated/pnglibconf.h ${PROJECT_BINARY_DIR}/generated/jconfig.h DESTINATION include)

# As Debian builds it: in C++, so that an error unwinds. The libraries that reach the system are left out.
library(lua5.4-c++ lua5.4 INTO lua5.4 HEADERS src/lua.h src/luaconf.h src/lualib.h src/lauxlib.h FILES src/l*.c
    DEFINES LUA_COMPAT_5_3 __USE_MINGW_ANSI_STDIO=1 $<$<PLATFORM_ID:Emscripten>:LUA_USE_JUMPTABLE=0>)
get_target_property(files lua5.4-c++ SOURCES)
list(FILTER files EXCLUDE REGEX "/(luac?|linit|l(io|os|oad|db)lib)\\.c$")
set_target_properties(lua5.4-c++ PROPERTIES SOURCES "${files}")
set_source_files_properties(${files} PROPERTIES LANGUAGE CXX)
file(WRITE ${PROJECT_BINARY_DIR}/generated/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"\"\n")
install(FILES ${PROJECT_BINARY_DIR}/generated/lua5.4-deb-multiarch.h DESTINATION include/lua5.4)

library(imgui imgui MODULES imgui HEADERS im*.h backends/imgui_impl_sdl*.h FILES imgui*.cpp backends/imgui_impl_sdl.cpp)
target_link_libraries(imgui PRIVATE SDL2-static)
install(DIRECTORY ${SOURCES}/imgui/backends DESTINATION share/doc/libimgui-dev/examples
    FILES_MATCHING PATTERN imgui_impl_sdl*.cpp)

# With the Vorbis and MP3 decoders that it comes with, and no other formats.
library(SDL2_mixer libsdl2-mixer MODULES SDL2_mixer INTO SDL2 HEADERS include/SDL_mixer.h
    FILES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_drmp3.c src/codecs/music_ogg_stb.c
        src/codecs/music_wav.c
    DEFINES MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_MP3_DRMP3)
target_include_directories(SDL2_mixer PRIVATE ${SOURCES}/libsdl2-mixer/src ${SOURCES}/libsdl2-mixer/src/codecs)
target_link_libraries(SDL2_mixer PRIVATE SDL2-static)

# A system's file may have made SDL in its own way.
if(NOT TARGET SDL2-static)
    add_subdirectory(${SOURCES}/libsdl2 sdl)
endif()

install(DIRECTORY ${SOURCES}/unpacked/usr/ DESTINATION . REGEX /usr/share/doc$ EXCLUDE)

# One licence file for each library, under the name of its package.
file(GLOB sources LIST_DIRECTORIES true ${SOURCES}/*/debian ${SOURCES}/unpacked/usr/share/doc/*/copyright)
foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    file(GLOB parts ${folder}/LICENSE* ${folder}/README.ijg ${folder}/copyright)
    if(NOT parts)
        file(GLOB parts ${folder}/COPYING)
    endif()
    if(NOT parts)
        set(parts ${folder}/debian/copyright)
    endif()
    set(licence "")
    foreach(part ${parts})
        file(READ ${part} text)
        string(APPEND licence "${text}\n")
    endforeach()
    if(licence MATCHES "/usr/share/common-licenses/Apache-2.0")
        file(READ ${CMAKE_MATCH_0} text)
        string(APPEND licence "${text}")
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/licences/${name}.txt "${licence}")
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/licences DESTINATION .)
