#!/usr/bin/env bash
# Installs the build, then links and runs the example in tests/package against it.
# Arguments: the build folder, the compiler, and the prefix of the libraries.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/tree" >/dev/null
cmake -S "$(dirname "$0")/package" -B "$scratch/build" -G Ninja -DCMAKE_CXX_COMPILER="$2" \
    -DCMAKE_PREFIX_PATH="$scratch/tree;${3:-}"
cmake --build "$scratch/build"
"$scratch/build/example"
