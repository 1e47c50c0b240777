# shellcheck shell=bash disable=SC2154
# ./dev players [test] [SYSTEM...]: the kits that `hblank pack` makes games from, in build/share/hblank/players.

# shellcheck source=/dev/null
source "$root/cmake/jobs/libraries.sh"

build_linux_kit() {
    local libraries
    libraries=$(build_libraries linux)
    configure_with_libraries "$root/build-linux" "$libraries" -DHBLANK_TESTS=OFF -DHBLANK_INSTALL=OFF \
        "-DHBLANK_KITS=$build/share/hblank/players"
    compile "$root/build-linux" hblank_game
}

# usage: build_kits [SYSTEM...]
build_kits() {
    local system
    (($# > 0)) || set -- linux windows web
    for system; do
        case $system in
        linux) build_linux_kit ;;
        windows | web) "$root/dev" "$system" kit ;;
        *) fail "./dev players takes test, and then linux, windows or web" ;;
        esac
    done
    build_target hblank_cli
}

# usage: test_players [SYSTEM...]. The web's is tested by `./dev web test`.
test_players() {
    local system
    (($# > 0)) || set -- linux windows
    need test players wine
    build_kits "$@"
    compile "$build" players_tests
    for system; do
        WINEPREFIX=$dev_cache/players-wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=" \
            "$build/tests/pack/players_tests" "--test-case=$system:*"
    done
}

if [[ ${1:-} == test ]]; then
    test_players "${@:2}"
else
    need
    build_kits "$@"
fi
