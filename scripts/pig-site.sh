#!/usr/bin/env bash
# Makes target/pig-site: dist/ with the wasm and the words of examples/pig. Only a test loads it, so it is not optimised.
set -euo pipefail
cd "$(dirname "$0")/.."

target="${CARGO_TARGET_DIR:-target}"
site="$target/pig-site"

cargo rustc --locked --example pig --profile wasm --target wasm32-unknown-unknown -- -C opt-level=0
rm -rf "$site"
cp -R dist "$site"
code=$(dirname "$site"/app-*/pipsheet.js)
rm -r "$code"
wasm-split-cli "$target/wasm32-unknown-unknown/wasm/examples/pig.wasm" "$code" --out-name pipsheet >/dev/null
wasm-bindgen "$code/pipsheet.wasm" --target web --out-dir "$code" --no-typescript --no-demangle --keep-lld-exports

words=$(echo "$site"/app-*-words/en)
cp examples/pig/pig.ftl "$words/pig.txt"
cat examples/pig/pig.ftl >>"$words/app.txt"
