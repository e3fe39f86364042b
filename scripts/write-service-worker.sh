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

sha256() { if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# The page is known by a stamp and not by its checksum, since some hosts add to every page that they serve.
grep -v '^<meta name="pipsheet-build"' index.html >index.unstamped
mv index.unstamped index.html
sums=$(while read -r file; do sha256 "$file"; done <<<"$files")
version=$(cat - "$template" <<<"$sums" | cksum | cut -d ' ' -f 1)
echo "<meta name=\"pipsheet-build\" content=\"build-$version\">" >>index.html

list=$(awk '$2 != "./index.html" { print $2 "=" $1 }' <<<"$sums" | paste -s -d ' ' -)
sed -e "s#@VERSION@#$version#" -e "s#@FILES@#$list#" "$template" >service-worker.js
