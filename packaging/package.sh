# Sourced by ./run, which sets $root and $cache: makes and checks the packages in dist.

dist=$root/dist
version=$(sed -n 's/^project(Heatprint VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
archive_name=heatprint-$version-linux-$(uname -m)
archive=$dist/$archive_name.tar.zst
source "$root/packaging/check.sh"

# pins FILE: the packages that an environment file lists, one a line.
pins() {
    awk '$1 == "-" { print $2 }' "$root/packaging/environment/$1"
}

package_conda() {
    local tools='gxx|cmake|ninja|patch|ccache' unused='cxx-compiler|binutils|clang-.*|gtest|ruff|mypy'
    # Paths that never vary let ccache serve the next build.
    local work=$cache/conda-build torch_version torch_build
    IFS='=' read -r _ torch_version torch_build < <(pins torch-cpu.txt)
    rm -rf "$work" "$dist/channel"
    mkdir -p "$work/recipe"
    sed -e "s/@VERSION@/$version/" \
        -e "s/@TOOLS@/$(pins common.yml | grep -Ex "($tools)(=.*)?" | paste -sd,)/" \
        -e "s/@LIBRARIES@/$(pins common.yml | grep -Evx "($tools|$unused)(=.*)?" | paste -sd,)/" \
        -e "s/@LIBTORCH@/libtorch ==$torch_version $torch_build/" \
        "$root/packaging/conda/recipe.yaml.in" >"$work/recipe/recipe.yaml"
    HEATPRINT_SOURCE=$root HEATPRINT_CACHE=$cache rattler-build build --recipe "$work/recipe" \
        --channel conda-forge --variant c_stdlib=sysroot --variant c_stdlib_version=2.28 \
        --output-dir "$work/output" --no-build-id
    mkdir -p "$dist/channel"
    cp -R "$work"/output/{linux-*,noarch} "$dist/channel"
    chmod -R a+rX "$dist/channel"
    ls "$dist"/channel/*/heatprint-*.conda
}

package_archive() {
    local tree=$root/build/$archive_name
    HEATPRINT_TORCH=cpu build programs
    rm -rf "$tree" "$archive"
    cmake --install "$root/build" --prefix "$tree" --component runtime >/dev/null
    cmake -DTREE="$tree" -DENVIRONMENT="$CONDA_PREFIX" -P "$root/packaging/archive/Bundle.cmake"
    python "$root/packaging/archive/detach.py" "$tree" "$CONDA_PREFIX"
    tar -C "$root/build" --owner=0 --group=0 --sort=name -I 'zstd -12 --long -T0' -cf "$tree.tar.zst" "$archive_name"
    mkdir -p "$dist"
    mv "$tree.tar.zst" "$archive"
    rm -rf "$tree"
    echo "$archive"
}

package() {
    local tools
    if [[ $# != 1 ]] || ! declare -F "package_$1" >/dev/null; then
        echo "Usage: ./run package conda|archive|check" >&2
        return 2
    fi
    tools=$(environment_from packaging "$root/packaging/environment/packaging.yml")
    PATH=$tools/bin:$PATH
    "package_$1"
}
