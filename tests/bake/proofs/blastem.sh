#!/bin/sh
# usage: blastem.sh ROM, on a display. It leaves blastem.png, the emulator's own screenshot, in the working folder.
set -eu
HOME=$PWD SDL_AUDIODRIVER=dummy /usr/games/blastem -g -r U "$1" &
emulator=$!
trap 'kill -9 $emulator' EXIT
trap 'exit 1' TERM
xdotool search --sync --onlyvisible --name BlastEm windowfocus

# The emulator may still be starting, so it takes screenshots until two are not blank, and keeps the second.
rm -f blastem.png blastem_*.png
good=0
for _ in $(seq 200); do
    xdotool key p
    sleep 0.4
    for shot in blastem_*.png; do
        # It may be half written: a whole PNG ends with IEND and four bytes.
        if [ ! -f "$shot" ] || ! tail -c 8 "$shot" | grep -q IEND; then continue; fi
        mv "$shot" blastem.png
        if [ "$(wc -c <blastem.png)" -gt 2000 ]; then good=$((good + 1)); fi
        if [ "$good" -ge 2 ]; then exit 0; fi
    done
done
exit 1
