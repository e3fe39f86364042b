#!/usr/bin/env bash
# write-words.sh FOLDER: gives a built site each language's catalogues, and its page the messages that cannot wait.
set -euo pipefail
site="$(cd "$1" && pwd)"
cd "$(dirname "$0")/../locales"

messages_of() { cat "$@" | grep -v -e '^#' -e '^$'; }

# As with the wasm, a tab keeps to the files of its own build, so the folder is named for its contents.
folder="app-$(cat ./*/*.ftl ./*/*/*.ftl | cksum | cut -d ' ' -f 1)-words"
page_messages="" no_script=""
for language in */; do
  language="${language%/}"
  mkdir -p "$site/$folder/$language"
  for file in "$language"/*.ftl; do
    name="$(basename "$file" .ftl)"
    sources=("$file")
    [[ $name == app ]] && sources+=("$language"/{app,home}/*.ftl)
    # Hosts know how to compress a .txt.
    [[ $name == page ]] || messages_of "${sources[@]}" >"$site/$folder/$language/$name.txt"
  done
  page_messages+="<pre lang=\"$language\">$(messages_of "$language/page.ftl")</pre>"
  no_script+="<p lang=\"$language\">$(sed -n 's/^page-needs-script = //p' "$language/page.ftl")</p>"
done

page="$(cat "$site/index.html")"
fill() { page="${page%%"$1"*}$2${page#*"$1"}"; }
fill @WORDS@ "$folder"
fill @PAGE_MESSAGES@ "$page_messages"
fill @NO_SCRIPT@ "$no_script"
printf '%s\n' "$page" >"$site/index.html"
