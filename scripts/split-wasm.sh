#!/usr/bin/env bash
# After trunk's build: replaces the one wasm file with a small core and parts that load when they are needed.
#
# Splitting has to come before wasm-bindgen and wasm-opt, and trunk has no such step, so all three run here.
set -euo pipefail
cd "$(dirname "$0")/.."

stage="$TRUNK_STAGING_DIR"
built="${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/wasm"
work="$built/split"

rm -rf "$work"
wasm-split-cli "$built/pipsheet.wasm" "$work" --out-name pipsheet >/dev/null
wasm-bindgen "$work/pipsheet.wasm" --target web --out-dir "$work" --no-typescript --no-demangle --keep-lld-exports
rm "$work/pipsheet.wasm"
# What counts is the size once gzipped. Look-alike functions pack well if they are left whole and side by side.
for part in "$work"/*.wasm; do
  wasm-opt --reorder-functions-by-name -Oz -Oz --one-caller-inline-max-function-size 20 \
    --skip-pass=merge-similar-functions --strip-debug --strip-producers --strip-target-features \
    "$part" --output "$part" 2> >(grep -v "unknown name subsection" >&2)
done

scripts/pack-chunks.sh "$work"
sed 's/WebAssembly\.instantiateStreaming(/instantiatePart(/' "$work/__wasm_split.js" >"$work/loader.js"
cat public/load-part.js >>"$work/loader.js"
mv "$work/loader.js" "$work/__wasm_split.js"
# Both scripts are generated, and a seventh of each is indents and comments.
for script in "$work"/*.js; do
  sed -E 's/^ +//; /^(\/\*|\*[ /]|\*$|\/\/)/d' "$script" >"$work/stripped" && mv "$work/stripped" "$script"
done

# A part works only with the core that it was built with, so all of them share a folder named for their contents.
folder="app-$(cat "$work"/* | cksum | cut -d ' ' -f 1)"
rm "$stage/pipsheet.js" "$stage/pipsheet_bg.wasm"
cp -R "$work" "$stage/$folder"
sed -e "s#\./pipsheet\.js#./$folder/pipsheet.js#g" -e "s#\./pipsheet_bg\.wasm#./$folder/pipsheet_bg.wasm#g" \
  "$stage/index.html" >"$work/index.html"
mv "$work/index.html" "$stage/index.html"
