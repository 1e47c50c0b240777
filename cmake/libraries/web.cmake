# Starting emcc takes longer than compiling most of these files, so its clang is called directly, with its options.
separate_arguments(flags UNIX_COMMAND ${CMAKE_C_FLAGS})
execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags ${flags}
    OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
cmake_path(SET clang NORMALIZE ${EMSCRIPTEN_ROOT_PATH}/../../bin/clang)
foreach(language C CXX)
    set(CMAKE_${language}_COMPILE_OBJECT "\"${clang}\" ${flags} <DEFINES> <INCLUDES> <FLAGS> -o <OBJECT> -c <SOURCE>")
endforeach()

# SDL comes with a configuration for Emscripten, which saves the hundreds of slow checks of its own build.
set(sdl ${SOURCES}/libsdl2)
set(folders . atomic audio cpuinfo events file haptic joystick locale misc power render render/opengles2 render/software
    sensor stdlib thread thread/generic timer timer/unix video video/yuv2rgb loadso/dlopen */emscripten
    audio/disk audio/dummy haptic/dummy sensor/dummy)
list(TRANSFORM folders REPLACE ".+" "${sdl}/src/\\0/*.c")
file(GLOB files ${folders})
add_library(SDL2-static STATIC ${files})
set_target_properties(SDL2-static PROPERTIES OUTPUT_NAME SDL2 EXPORT_NAME SDL2)
# SDL's blitters step pointers backwards by adding unsigned numbers.
target_compile_options(SDL2-static PRIVATE -fwrapv-pointer)
target_include_directories(SDL2-static PUBLIC $<BUILD_INTERFACE:${sdl}/include> $<INSTALL_INTERFACE:include/SDL2>)
install(TARGETS SDL2-static EXPORT SDL2)
install(EXPORT SDL2 NAMESPACE SDL2:: FILE SDL2Config.cmake DESTINATION lib/cmake/SDL2)
install(DIRECTORY ${sdl}/include/ DESTINATION include/SDL2)

# Each program holds parts of these too.
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licences RENAME emscripten.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licences RENAME musl.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT DESTINATION licences RENAME llvm.txt)
