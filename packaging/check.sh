# Sourced by package.sh: installs Heatprint in each way, in a temporary folder, and uses it there.

# clean COMMAND…: runs it with nothing of this shell's environment, and a home of its own.
clean() {
    local home
    home=$(mktemp -d -p "$scratch")
    timeout 900 env -i PATH=/usr/bin:/bin LANG=C.UTF-8 HOME="$home" XDG_CACHE_HOME="$home/.cache" "$@"
}

# main_job PREFIX FOREIGN…
main_job() (
    cd "$(mktemp -d -p "$scratch")" || exit
    clean xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" bash "$root/packaging/main-job.sh" "$@"
)

# link_example PREFIX TOOLCHAIN: builds tests/package against the prefix, and runs it.
link_example() {
    local folder
    folder=$(mktemp -d -p "$scratch")
    cp "$root"/tests/package/* "$folder"
    clean PATH="$2/bin:/usr/bin:/bin" cmake -S "$folder" -B "$folder/build" -G Ninja --log-level=WARNING \
        -DCMAKE_PREFIX_PATH="$1;$2"
    clean PATH="$2/bin:/usr/bin:/bin" cmake --build "$folder/build"
    clean "$folder/build/example"
}

# conda_with PACKAGE…: prints the prefix of a new environment with these and the package in dist.
conda_with() {
    printf 'channels: ["file://%s", conda-forge, nodefaults]\ndependencies:\n' "$dist/channel" >"$scratch/conda.yml"
    printf '  - %s\n' heatprint "$@" >>"$scratch/conda.yml"
    cache=$scratch environment_from conda "$scratch/conda.yml"
}

check_tree() {
    local prefix=$scratch/tree
    cmake --install "$root/build" --prefix "$prefix" >/dev/null
    desktop-file-validate "$prefix/share/applications/heatprint.desktop"
    appstreamcli validate --no-net "$prefix/share/metainfo/heatprint.metainfo.xml"
    main_job "$prefix" "$root"
    link_example "$prefix" "$CONDA_PREFIX"
}

check_conda() {
    local prefix
    prefix=$(conda_with)
    main_job "$prefix" "$root" "$cache"
    prefix=$(conda_with cxx-compiler cmake ninja)
    link_example "$prefix" "$prefix"
}

check_archive() {
    local prefix="$scratch/an archive"
    mkdir "$prefix"
    tar -xf "$archive" -C "$prefix" --strip-components=1
    main_job "$prefix" "$root" "$cache"
}

package_check() {
    local program kind kinds=(tree)
    for program in xvfb-run xdotool xwininfo desktop-file-validate appstreamcli; do
        if ! command -v "$program" >/dev/null; then
            echo "The check needs $program; see docs/installing.md." >&2
            return 1
        fi
    done
    [[ -d $dist/channel ]] && kinds+=(conda)
    [[ -f $archive ]] && kinds+=(archive)
    if ((${#kinds[@]} == 1)); then
        echo "There is no package to check: run ./run package conda or ./run package archive first." >&2
        return 1
    fi

    HEATPRINT_TORCH=cpu build programs
    scratch=$(realpath "$(mktemp -d)")
    trap 'rm -rf "$scratch"' EXIT
    for kind in "${kinds[@]}"; do
        echo "Checking: $kind"
        "check_$kind"
    done
    echo "Passed: ${kinds[*]}"
}
