#!/usr/bin/env bash
# usage: check.sh BUILD_FOLDER [CHECK...]
# Uses hblank as a user's own project would, from a temporary folder. The .deb is left in the build folder.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
build=$(cd "$1" && pwd)
shift
work=$(mktemp -d)
prefix="$work/moved prefix"
server=
trap '[[ -z $server ]] || kill "$server"; rm -rf "$work"' EXIT
cd "$work"

export XDG_CACHE_HOME=$work/cache CMAKE_GENERATOR=Ninja
CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

quietly() { "$@" >"$work/log" 2>&1 || fail "$* printed:"$'\n'"$(cat "$work/log")"; }

# usage: build_project SOURCE FOLDER [CMAKE_OPTION...]
build_project() {
    quietly cmake -S "$1" -B "$2" "-DCMAKE_PREFIX_PATH=$prefix" "${@:3}"
    quietly cmake --build "$2"
}

start_display() {
    [[ -z $server ]] || return 0
    mkfifo display
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1280x800x24 3>display 2>/dev/null &
    server=$!
    DISPLAY=:$(head -n 1 display)
    export DISPLAY SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
}

# usage: shows_a_picture TITLE PROGRAM [ARGUMENT...]. Escape must then end it cleanly.
shows_a_picture() {
    local title=$1 program window=0 colors=0 deadline=$((SECONDS + 60))
    start_display
    "${@:2}" &
    program=$!
    while ((colors < 20 && SECONDS < deadline)) && kill -0 "$program" 2>/dev/null; do
        sleep 0.2
        window=$(xdotool search --onlyvisible --name "$title" | head -n 1) || continue
        colors=$(import -silent -window "$window" -format %k info:) || colors=0
    done
    while ((SECONDS < deadline)) && kill -0 "$program" 2>/dev/null; do
        xdotool windowfocus "$window" key Escape 2>/dev/null || true
        sleep 0.3
    done
    kill "$program" 2>/dev/null || true
    wait "$program" || fail "$2 ended with $?"
    ((colors >= 20)) || fail "$2 showed no picture"
}

# usage: draws_the_demo PROGRAM
draws_the_demo() {
    "$build/hblank" render rekka --frame 400 -o expected.png
    "$1" render rekka --frame 400 -o actual.png
    cmp expected.png actual.png
}

check_command() {
    local hblank=$prefix/bin/hblank
    if grep -rlIF -e "$root" -e "$work/first" "$prefix"; then fail "those files name where they were built"; fi
    draws_the_demo "$hblank"
    shows_a_picture rekka "$hblank" run
    quietly "$hblank" new mine
    grep -qF "$prefix/include" mine/compile_flags.txt || fail "a new ROM does not use the installed headers"
    "$hblank" render mine/mine.cpp -o mine.png
    cp "$prefix/share/hblank/roms/wave.cpp" .
    "$hblank" render wave.cpp -o copied.png
    "$hblank" render wave -o built-in.png
    cmp copied.png built-in.png
}

check_examples() {
    build_project "$prefix/share/hblank/examples/standalone" standalone
    shows_a_picture Voyage standalone/standalone
    shows_a_picture Voyage standalone/standalone --debug
    build_project "$prefix/share/hblank/examples/embedded" embedded
    shows_a_picture Embedded embedded/embedded
    build_project "$root/tests/package/ppu_user" ppu_user -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
    ppu_user/ppu_user
}

check_pkg_config() {
    export PKG_CONFIG_PATH=$work/plain/lib/pkgconfig
    ln -s "$prefix" plain # A shell would split pkg-config's output at the space.
    pkg-config --cflags --libs hblank | xargs c++ -o game "$root/examples/standalone/main.cpp"
    cp plain/share/hblank/assets/starter/*.png .
    shows_a_picture Voyage ./game
    pkg-config --cflags --libs hblank-ppu | xargs c++ -o ppu_alone "$root/tests/package/ppu_user/main.cpp"
    ./ppu_alone
}

check_deb() {
    local depends package
    quietly cpack --config "$build/CPackConfig.cmake" -B deb
    depends=$(dpkg-deb --field deb/hblank_*.deb Depends)
    for package in libsdl2-2.0-0 libhwy1 libgif7 libhwy-dev g++; do
        [[ ", $depends," == *", $package"[\ ,]* ]] || fail "the .deb does not depend on $package: $depends"
    done
    quietly apt-get install --simulate --no-install-recommends ./deb/hblank_*.deb
    dpkg-deb --extract deb/hblank_*.deb unpacked
    draws_the_demo unpacked/usr/bin/hblank
    cp deb/hblank_*.deb "$build"
}

check_fetch() {
    build_project "$root/tests/package/ppu_user" fetched "-DFETCH_FROM=file://$root" \
        "-DFETCH_TAG=$(git -C "$root" rev-parse HEAD)" -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,PkgConfig,doctest,fmt}=ON
    fetched/ppu_user
}

# With the options of the main build, so that ccache has nearly every file.
check_optional_parts() {
    local options
    read -ra options <<<"${CMAKE_ARGS:-}"
    quietly cmake -S "$root" -B "$build-bare" -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "${options[@]}" \
        -DHBLANK_DEBUGGER=OFF -DHBLANK_WEBP=OFF -DHBLANK_TESTS=OFF
    quietly cmake --build "$build-bare"
    quietly cmake --install "$build-bare" --prefix bare

    draws_the_demo bare/bin/hblank
    if bare/bin/hblank render wave -o wave.webp 2>log; then fail "it wrote a WebP with no libwebp"; fi
    grep -q "without libwebp" log || fail "it does not say why it writes no WebP"
    prefix=$work/bare build_project "$root/examples/standalone" bare-game
}

quietly cmake --install "$build" --prefix first
mv first "$prefix"
(($# > 0)) || set -- command examples pkg_config deb fetch optional_parts
for check; do
    echo "package: $check"
    "check_$check"
done
echo "package: all $# checks passed"
