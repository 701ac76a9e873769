#!/usr/bin/env bash
# main-job.sh PREFIX FOREIGN…: does the main job with the programs in PREFIX/bin, as a user would, in the
# current folder and on the X server that DISPLAY names. No file may be loaded from a FOREIGN folder.
set -euo pipefail

prefix=$1
foreign=("${@:2}")
PATH=$prefix/bin:$PATH

fail() {
    echo "$prefix: $1" >&2
    exit 1
}

# wait_for WHAT COMMAND…: repeats the command until it succeeds, for as long as the window lives.
wait_for() {
    local deadline=$((SECONDS + 120))
    until "${@:2}"; do
        kill -0 "$window_process" 2>/dev/null || fail "the window ended while waiting for $1"
        ((SECONDS < deadline)) || fail "waited in vain for $1"
        sleep 0.5
    done
}

# focus TITLE. With no window manager, xdotool does not find windows and nothing passes the focus on.
focus() {
    local id
    id=$(xwininfo -root -tree | awk -v title="$1" 'index($0, title) { id = $1 } END { print id }')
    [[ -n $id && $(xwininfo -id "$id") == *IsViewable* ]] && xdotool windowfocus --sync "$id"
}

# open_dialog TITLE KEY…: fails if the menu's entry is still disabled.
open_dialog() {
    focus "$1" && return
    focus "Planted motifs" && xdotool key --delay 200 Escape Escape "${@:2}" && sleep 1 && focus "$1"
}

# answer_dialog PATH TITLE KEY…
answer_dialog() {
    wait_for "the dialog '$2'" open_dialog "${@:2}"
    xdotool type "$1"
    xdotool key Return
    sleep 1
}

predicts() {
    heatprint-cli predict "$1" sample:motifs:50 -o "$1.csv"
    [[ $(wc -l <"$1.csv") == 51 ]] || fail "$1 did not give a prediction for each graph"
}

# Jobs that need no display.
heatprint-cli train sample:motifs --method FEATHER-G --epochs 2 --folds 2 --save cli.model
heatprint-cli benchmark sample:motifs:60 --methods WL,Auto --folds 2 -o compared
predicts cli.model
heatprint figure sample:motifs --view heat,map -o figure.svg
grep -q '>PC 1' figure.svg || fail "the figure has no text"

# The window loads a short recipe, trains and saves the model.
echo '{"format": "heatprint-recipe", "version": 1, "training": {"epochs": 2}, "protocol": {"folds": 2}}' >short.json
heatprint sample:motifs &
window_process=$!
trap 'kill "$window_process" 2>/dev/null || true' EXIT
answer_dialog "$PWD/short.json" "Load a recipe" alt+f l
wait_for "the window" focus "Planted motifs"
xdotool key ctrl+t
answer_dialog "$PWD/window.model" "Save the final model" alt+m s
wait_for "the model" test -s window.model
predicts window.model

loaded=$(grep -o '/.*' "/proc/$window_process/maps" | sort -u)
[[ $loaded == *"$prefix/lib/libheatprint_neural.so"* ]] || fail "the window did not use its own training module"
for folder in "${foreign[@]}"; do
    if grep -F "$folder/" <<<"$loaded"; then
        fail "these files were loaded from $folder"
    fi
done
