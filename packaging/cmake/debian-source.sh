#!/bin/sh
# debian-source.sh PACKAGE FOLDER: downloads a Debian 12 source package from the mirror that
# apt is set up with. It keeps its own apt state, so it needs no root and changes no system file.
set -eu
state=$2/apt
mkdir -p "$state/lists/partial" "$state/cache"
cd "$2"
mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' 'Release: bookworm' | head -n 1)
echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" >"$state/sources.list"
private_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}
private_apt update
private_apt source --download-only "$1"
