#!/usr/bin/env bash
# Redraws docs/images from the window's tests, which need the public data. Started by ./run screenshots.
set -euo pipefail
cd "$(dirname "$0")/.."
HEATPRINT_SCREENSHOTS=$(mktemp -d)
export HEATPRINT_SCREENSHOTS
trap 'rm -rf "$HEATPRINT_SCREENSHOTS"' EXIT

ctest --test-dir build --output-on-failure -R 'Window.(main_job|map|figure|compare|stories)_test'
for image in docs/images/*.png; do
    cp "$HEATPRINT_SCREENSHOTS/$(basename "$image")" "$image"
done
build/bin/heatprint figure "${HEATPRINT_DATA:-../shared/data}/tu/MUTAG" --view scales --split --graph 5 --preset page -o docs/images/scales.svg
