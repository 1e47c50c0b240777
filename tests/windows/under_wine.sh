#!/bin/sh
# Runs a test program. Its output goes by a file, since Wine's own programs would hold a pipe open, and ctest would wait.
output=$(mktemp)
wine "$@" >"$output" 2>&1
status=$?
cat "$output"
rm "$output"
exit "$status"
