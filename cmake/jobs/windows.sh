# shellcheck shell=bash disable=SC2154
# ./dev windows: build-windows/hblank.exe and its zip. ./dev windows test [CTEST_OPTION...]: the tests, under Wine.
# ./dev windows kit: only the player, for `hblank pack`.

# shellcheck source=/dev/null
source "$root/cmake/jobs/libraries.sh"

windows_build=$root/build-windows
windows_zip=$windows_build/hblank-windows.zip

# Sets windows_libraries to their prefix.
configure_windows() {
    windows_libraries=$(build_libraries windows "$root/cmake/windows-toolchain.cmake")
    configure_with_libraries "$windows_build" "$windows_libraries" --toolchain "$root/cmake/windows-toolchain.cmake" \
        "-DCMAKE_CROSSCOMPILING_EMULATOR=$root/tests/windows/under_wine.sh" \
        "-DHBLANK_KITS=$windows_build/share/hblank/players"
}

# Both this build's command and the native one can then pack a game for Windows.
build_windows_kit() {
    compile "$windows_build" hblank_game
    mkdir -p "$build/share/hblank/players"
    rm -rf "$build/share/hblank/players/windows"
    cp -R "$windows_build/share/hblank/players/windows" "$build/share/hblank/players/"
}

zip_windows() {
    local folder=$windows_build/zip/hblank
    rm -rf "$windows_build/zip" "$windows_zip"
    cmake --install "$windows_build" --component command --strip --prefix "$folder" >/dev/null
    cp -RL "$windows_build/share/hblank/fonts" "$folder/share/hblank/"
    cp -R "$build/share/hblank/players" "$folder/share/hblank/" # Every system's that has been built.
    cp -R "$windows_libraries/licences" "$root/docs" "$root/README.md" "$folder/"
    find "$folder/docs" \( -name '*.py' -o -name '*.cpp' \) -delete
    rm "$folder/licences/doctest-dev.txt"
    cp "$root/LICENSE" "$folder/licences/hblank.txt"
    (cd "$windows_build/zip" && zip -qr -X "$windows_zip" hblank)
    rm -r "$windows_build/zip"
    say "made ${windows_build#"$root"/}/hblank.exe and ${windows_zip#"$root"/}"
}

# usage: make_wine_prefix FOLDER
make_wine_prefix() {
    say "setting up Wine, once, in $1"
    # The tests hand their temporary files to Linux programs too, and Z: is the root for both.
    env -u DISPLAY -u WAYLAND_DISPLAY wine reg add 'HKCU\Environment' /v TMP /d 'Z:\tmp' /f >/dev/null
    wineserver --wait
}

lint_windows() (
    cd "$root" || return
    say clang-tidy
    tidy_with "--target=x86_64-w64-mingw32 -Itests -isystem$windows_libraries/include" src/platform/windows/*.cpp \
        tests/platform/windows/*.cpp tests/*/windows/*/*.cpp tests/windows/programs/*.cpp tests/support/windows_*.cpp
)

# usage: test_windows [CTEST_OPTION...]
test_windows() {
    local status=0
    export WINEPREFIX=$windows_build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # Wine is to offer no downloads, make no menus and open no debugger.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export WINEPATH=Z:$windows_build/tests/windows/bin
    compile "$windows_build" all
    configure "$build"
    compile "$build" windows_tests
    make_once "$WINEPREFIX" make_wine_prefix "$WINEPREFIX"
    ctest --test-dir "$windows_build" --parallel "$jobs" --output-on-failure --no-tests=error "$@" || status=$?
    wineserver --kill || true # It may have ended.
    wineserver --wait
    if (($# == 0)); then HBLANK_WINDOWS_ZIP=$windows_zip "$build/tests/windows/windows_tests" || status=$?; fi
    return "$status"
}

if [[ $job == windows ]]; then
    case ${1:-} in
    '' | kit) need windows ;;
    test) need windows test wine lint ;;
    *) fail "usage: ./dev windows [kit | test [CTEST_OPTION...]]" ;;
    esac
    configure_windows
    build_windows_kit
    if [[ ${1:-} == kit ]]; then exit; fi
    compile "$windows_build" hblank_cli
    zip_windows
    if (($# == 1)); then lint_windows; fi
    if (($# > 0)); then test_windows "${@:2}"; fi
fi
