# shellcheck shell=bash disable=SC2154
# ./dev bake [PATTERN...]: runs what `hblank bake` writes in Mesa, Godot 3 and three emulators, beside `hblank render`.
# ./dev bake pictures: remakes the picture in docs/bake.md from them.

need python bake
build_target hblank_cli
export HBLANK=$build/hblank
cd "$root/tests/bake/proofs" || exit
if [[ ${1:-} == pictures ]]; then
    /usr/bin/python3 -B picture.py "$root/docs/pictures/bake.png"
else
    /usr/bin/python3 -B -m unittest --verbose "${@/#/-k}"
fi
