#!/usr/bin/env bash
# Shared by the set-up scripts: where tools are kept, and how progress and failure are told.

TOOLS="${PIPSHEET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/pipsheet}"
export PATH="$TOOLS/rust/bin:$TOOLS/bin:$PATH"

say() { printf '==> %s\n' "$*"; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# conda_install FOLDER PACKAGE...: installs from conda-forge into the tool cache, if a conda client is present.
conda_install() {
  local folder="$TOOLS/$1" client
  shift
  for client in micromamba mamba conda; do
    if have "$client"; then
      say "Installing $* from conda-forge (under a minute)"
      rm -rf "$folder"
      "$client" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >/dev/null && return
    fi
  done
  return 1
}

# Only the one program is linked onto PATH, since a conda folder holds many others.
conda_program() {
  conda_install "$2" "$2" && ln -sf "$TOOLS/$2/bin/$1" "$TOOLS/bin/$1"
}

# cargo_program TIME CRATE [ARGUMENT...]: compiles a program into the tool cache.
cargo_program() {
  local takes="$1"
  shift
  say "Compiling $1 ($takes, once)"
  cargo install --quiet --force --root "$TOOLS" "$@"
}

# The same for a program that only runs for seconds: optimising it would take longer than it could ever save.
quick_cargo_program() {
  CARGO_PROFILE_DEV_DEBUG=false CARGO_PROFILE_DEV_DEBUG_ASSERTIONS=false CARGO_PROFILE_DEV_OVERFLOW_CHECKS=false \
    cargo_program "$@" --debug
}
