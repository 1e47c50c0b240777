# shellcheck shell=bash disable=SC2154
# Builds the libraries static, from Debian's source packages. Other jobs source this file for its functions.

dev_cache=${XDG_CACHE_HOME:-$HOME/.cache}/hblank-dev

checksum() { sha256sum | cut -c1-12; }

# Prints the Debian package and the source package of each library, a line each.
library_table() {
    awk '$1 == "source:" { split(above, debian); for (i = 2; i <= NF; ++i) print debian[i], $i } { above = $0 }' \
        "$root/cmake/debian-packages.txt"
}

# usage: make_once FOLDER COMMAND... Runs the command to fill the folder, unless an earlier run has finished that.
make_once() (
    set -e
    mkdir -p "${1%/*}"
    exec 9>"$1.lock"
    flock 9
    [[ ! -f $1/.finished ]] || exit 0
    rm -rf "$1"
    mkdir "$1"
    "${@:2}" >&2 9>&-
    touch "$1/.finished"
)

# usage: fetch_libraries FOLDER. Each source goes in a folder of its name, and the other packages in unpacked/.
fetch_libraries() {
    local apt package source file
    say "fetching the libraries' sources"
    cd "$1" || return
    mkdir -p apt/lists/partial apt/parts
    # The system's own sources, with their source packages too. The system's lists are left alone.
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $file ]] || continue
        sed -E 's/^Types:.*/Types: deb deb-src/; /^deb-src /d; s/^deb (.*)/&\ndeb-src \1/' "$file" >"apt/parts/${file##*/}"
    done
    apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$1/apt/parts" -o "Dir::Cache=$1/apt"
        -o "Dir::State::Lists=$1/apt/lists" -o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none)
    "${apt[@]}" update || say "apt-get update failed for some sources; going on with the rest"
    while read -r package source; do
        if [[ $source == - ]]; then
            (cd apt && "${apt[@]}" download "$package")
            dpkg-deb --extract apt/"$package"_*.deb unpacked
        else
            (cd apt && "${apt[@]}" source --only-source --download-only "$source" >/dev/null)
            dpkg-source -q --no-copy --no-check --extract apt/"$source"_*.dsc "$source" # apt has checked it.
        fi
    done < <(library_table)
    rm -rf apt
}

# usage: compile_libraries PREFIX SOURCES SYSTEM TOOLCHAIN_FILE
compile_libraries() {
    say "building the libraries for $3, once, in $1"
    cmake -G Ninja -S "$root/cmake/libraries" -B "$1/build" "-DCMAKE_INSTALL_PREFIX=$1" "-DSOURCES=$2" "-DSYSTEM=$3" \
        ${4:+"-DCMAKE_TOOLCHAIN_FILE=$4"} >"$1/build.log" 2>&1 || fail "could not set them up: see $1/build.log"
    cmake --build "$1/build" --parallel "$jobs" --target install >>"$1/build.log" 2>&1 ||
        fail "could not build them: see $1/build.log"
    rm -rf "$1/build"
}

# usage: prefix=$(build_libraries SYSTEM [TOOLCHAIN_FILE]), where SYSTEM is linux, windows or web.
# cmake/libraries/SYSTEM.cmake, if there is one, has that system's options.
build_libraries() {
    local sources prefix recipe=("$root/cmake/libraries/CMakeLists.txt" ${2:+"$2"})
    set -e # A command substitution starts without it.
    need libraries
    if [[ -f $root/cmake/libraries/$1.cmake ]]; then recipe+=("$root/cmake/libraries/$1.cmake"); fi
    sources=$dev_cache/sources-$({ library_table && cat /etc/os-release; } | checksum)
    prefix=$dev_cache/$1-libraries-$({ echo "$sources" && cat "${recipe[@]}"; } | checksum)
    make_once "$sources" fetch_libraries "$sources"
    make_once "$prefix" compile_libraries "$prefix" "$sources" "$1" "${2:-}"
    echo "$prefix"
}

# usage: configure_with_libraries FOLDER PREFIX [CMAKE_OPTION...]
configure_with_libraries() {
    # CMake would go on using what it found in another prefix.
    grep -qsxF "HBLANK_LIBRARIES:PATH=$2" "$1/CMakeCache.txt" || rm -f "$1"/{CMakeCache.txt,build.ninja,Makefile}
    configure "$1" "-DHBLANK_LIBRARIES:PATH=$2" "${@:3}"
}

if [[ $job == libraries ]]; then build_libraries "$@"; fi
