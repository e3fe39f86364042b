#!/usr/bin/env bash
# write-service-worker.sh FOLDER: gives a built site a worker that lists its files and changes whenever one of them does.
set -euo pipefail
template="$(cd "$(dirname "$0")/.." && pwd)/public/service-worker.js"
cd "$1"

files=$(find . -type f ! -name service-worker.js ! -path '*/.*' | LC_ALL=C sort)
if LC_ALL=C grep '[^A-Za-z0-9._/-]' <<<"$files" >&2; then
  echo "error: a shipped file's name may hold only letters, digits, dots, dashes and underscores." >&2
  exit 1
fi

version=$({ xargs cksum <<<"$files"; cat "$template"; } | cksum | cut -d ' ' -f 1)
# Some hosts redirect index.html to its folder, and a browser refuses a cached redirect as a page.
list=$(sed 's#^\./index\.html$#./#' <<<"$files" | paste -s -d ' ' -)
sed -e "s#@VERSION@#$version#" -e "s#@FILES@#$list#" "$template" >service-worker.js
