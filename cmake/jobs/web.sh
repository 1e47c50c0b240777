# shellcheck shell=bash disable=SC2154
# ./dev web [build|kit|lint|test [TEST...]|serve [PORT]]: the site, in build-web/site, and the web's kit for `hblank pack`.

# shellcheck source=/dev/null
source "$root/cmake/jobs/libraries.sh"

web=$root/build-web
web_toolchain=$root/cmake/web-toolchain.cmake
emscripten_version=$(sed -n 's/^set(hblank_emscripten_version \(.*\))$/\1/p' "$web_toolchain")
emscripten=$dev_cache/emscripten-$emscripten_version

# From conda-forge, since Debian 12's is too old for C++20. It brings Node.js.
install_emscripten() {
    local conda
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
        fail "Emscripten comes from conda-forge. Install micromamba, mamba or conda, and run this again"
    say "installing Emscripten $emscripten_version, once, in $emscripten (2 GB)"
    rmdir "$emscripten"
    "$conda" create --yes --quiet --prefix "$emscripten" --override-channels --channel conda-forge \
        "emscripten=$emscripten_version" "nodejs>=22"
}

# Runs one of Node.js's programs. The prefix is not left on the PATH, since it has a clang and a Python too.
with_node() { PATH=$web/node_modules/.bin:$emscripten/bin:$PATH "$@"; }

need_web_tools() {
    need web
    make_once "$emscripten" install_emscripten
    cmp -s "$root/src/web/package-lock.json" "$web/node_modules/installed.json" && return
    say "installing the page's tools"
    mkdir -p "$web"
    cp "$root"/src/web/package{,-lock}.json "$web"
    with_node npm ci --prefix "$web" --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error >&2
    cp "$web/package-lock.json" "$web/node_modules/installed.json"
}

# usage: bundle_for_node FOLDER SCRIPT... They must run in build-web/, where their packages are.
bundle_for_node() {
    with_node esbuild --bundle --platform=node --format=esm --packages=external --sourcemap=inline --log-level=warning \
        "--tsconfig-raw={}" "--outdir=$1" "${@:2}"
}

build_web_kit() {
    local libraries script=$build/share/hblank/players/web/player/game.js
    need_web_tools
    libraries=$(build_libraries web "$web_toolchain")
    bundle_for_node "$web" "$root/src/web/build.ts"
    with_node node "$web/build.js" game "$root" "$web/page"
    configure_with_libraries "$web" "$libraries" "-DCMAKE_TOOLCHAIN_FILE=$web_toolchain" -DHBLANK_TESTS=OFF \
        -DHBLANK_INSTALL=OFF "-DHBLANK_KITS=$build/share/hblank/players"
    compile "$web" hblank_game
    # Emscripten minifies only at levels that it cannot link at here.
    with_node esbuild --minify --log-level=error --allow-overwrite "$script" "--outfile=$script"
}

build_site() {
    build_web_kit
    compile "$web" hblank_site
    with_node node "$web/build.js" site "$root" "$web/site" "$web/src/web/hblank_site" \
        "$build/share/hblank/players/web/licences"
    say "the site is in build-web/site"
}

lint_web() {
    say "biome and tsc"
    (cd "$root/src/web" && with_node biome ci --error-on-warnings . ../../tests/web)
    with_node tsc --project "$root/src/web"
}

lint_web_programs() (
    local libraries system=$emscripten/lib/emscripten-$emscripten_version/cache/sysroot
    need lint
    libraries=$(build_libraries web "$web_toolchain")
    cd "$root" || return
    say clang-tidy
    tidy_with "--target=wasm32-unknown-emscripten -fwasm-exceptions --sysroot=$system -isystem$system/include/compat \
        -isystem$libraries/include/SDL2 -isystem$libraries/include" src/web/*.cpp src/platform/web/*.cpp
)

# usage: test_web [NAME...], for tests/web/NAME_test.ts.
test_web() {
    local name scripts=()
    need web-test
    build_target hblank_cli
    rm -rf "$web/tests"
    bundle_for_node "$web/tests" "$root"/tests/web/*_test.ts
    for name in "${@:-*}"; do scripts+=("$web/tests/${name}_test.js"); done
    # The tests that pack a C++ ROM must find nothing on the PATH that a user would not have.
    HBLANK_CHECKOUT=$root HBLANK_EMSCRIPTEN=$emscripten "$emscripten/bin/node" --enable-source-maps --test \
        --test-concurrency=1 --test-reporter=spec "${scripts[@]}"
}

if [[ $job == web ]]; then
    case ${1:-build} in
    build) build_site ;;
    kit) build_web_kit ;;
    lint)
        need_web_tools
        lint_web
        ;;
    test)
        build_site
        lint_web
        (($# > 1)) || lint_web_programs
        test_web "${@:2}"
        ;;
    serve)
        build_site
        exec python3 -m http.server --bind 127.0.0.1 --directory "$web/site" "${2:-8000}"
        ;;
    *) fail "./dev web takes build, kit, lint, test or serve" ;;
    esac
fi
