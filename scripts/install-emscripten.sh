#!/bin/sh
# Usage: install-emscripten.sh FOLDER VERSION. Does nothing if FOLDER already holds the toolchain.
set -eu
folder=$1
version=$2

[ -x "$folder/bin/emcc" ] && exit 0
if ! command -v micromamba >/dev/null; then
  cat >&2 <<MESSAGE
The C sources have changed, and rebuilding bindings/mangonel.wasm needs conda-forge's Emscripten $version.
Install micromamba (https://mamba.readthedocs.io) and run make again, which installs the rest. Or, with conda:
  conda create -p "$folder" -c conda-forge emscripten=$version
MESSAGE
  exit 1
fi
echo "Installing Emscripten $version in $folder (about 2 GB)"
micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "emscripten=$version"
