#!/usr/bin/env bash
# pack-chunks.sh FOLDER: joins the split wasm's small chunks into a few files, and has its loader cut them out again.
#
# The splitter makes a chunk for each combination of parts that share code, and most are tiny. Apart, they cost a game
# a hundred requests and compress badly. Those that the same games need go together, so no game fetches another's.
set -euo pipefail
games=$(cd "$(dirname "$0")/../src/games" && for folder in */; do echo "${folder%/}"; done)
cd "$1"

LARGEST_PACKED=12000

# The loader names a chunk's parts in a comment on the line before it.
awk '/^const __chunk_/ { gsub("[/*,]", "", before); print substr($2, 3), before } { before = $0 }' __wasm_split.js |
  while read -r chunk parts; do
    size=$(($(wc -c <"$chunk.wasm")))
    [ "$size" -le "$LARGEST_PACKED" ] || continue
    pack=pack
    for game in $games; do
      case " $parts " in *" $game "*) pack="$pack-$game" ;; esac
    done
    cat "$chunk.wasm" >>"$pack.wasm"
    rm "$chunk.wasm"
    end=$(($(wc -c <"$pack.wasm")))
    echo "s#fetch(new URL(\"./$chunk.wasm\", import.meta.url))#fromPack(\"$pack.wasm\", $((end - size)), $end)#"
  done >packing.sed

sed -f packing.sed __wasm_split.js >loader.js
mv loader.js __wasm_split.js
rm packing.sed
