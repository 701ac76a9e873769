# Sourced by ./run, which sets $root and $cache: creates and enters the conda environments.

# environment_from NAME FILE…: prints the prefix of the environment that the joined files
# describe, creating it first if need be. The prefix carries their hash, so an edit makes a new one.
environment_from() {
    local name=$1 prefix manager
    shift
    prefix=$cache/$name-$(cat "$@" | sha256sum | cut -c1-10)
    if [[ ! -f $prefix/.complete ]]; then
        manager=$(type -P micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}" | head -n 1) || true
        if [[ -z $manager ]]; then
            echo "Heatprint needs micromamba, mamba or conda: install one (https://mamba.readthedocs.io) and run this again." >&2
            return 1
        fi
        echo "Creating the environment in $prefix. This happens once." >&2
        rm -rf "$prefix"
        mkdir -p "$cache"
        cat "$@" >"$prefix.yml"
        # The override lets the CUDA build solve where it is asked for without a driver.
        CONDA_OVERRIDE_CUDA=13.0 CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
            "$manager" env create --prefix "$prefix" --file "$prefix.yml" >&2 || return 1
        touch "$prefix/.complete"
    fi
    echo "$prefix"
}

torch_build() {
    if [[ -n ${HEATPRINT_TORCH:-} ]]; then
        echo "$HEATPRINT_TORCH"
    elif [[ -e /proc/driver/nvidia/version || -e /usr/lib/wsl/lib/libcuda.so ]]; then
        echo cuda
    else
        echo cpu
    fi
}

# The presets read CONDA_PREFIX; nothing else of conda's slow activation is needed.
activate_environment() {
    local torch folder=$root/packaging/environment
    torch=$(torch_build)
    if [[ ! -f $folder/torch-$torch.txt ]]; then
        echo "HEATPRINT_TORCH must be cpu or cuda, not '$torch'." >&2
        return 2
    fi
    CONDA_PREFIX=$(environment_from "$torch" "$folder/common.yml" "$folder/torch-$torch.txt")
    export CONDA_PREFIX PATH=$CONDA_PREFIX/bin:$PATH HEATPRINT_CACHE=$cache
    # Relative paths let every checkout share one compiler cache.
    export CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 CCACHE_NAMESPACE=${CONDA_PREFIX##*/}
    export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
}
