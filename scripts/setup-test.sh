#!/usr/bin/env bash
# Installs what the checks lack: rustfmt, leptosfmt, clippy, npm packages, poppler, fonts, three browsers,
# PostgreSQL, PgBouncer, sqlite3, nginx, faketime, pebble and actionlint.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/tools.sh

LEPTOSFMT=0.1.33

# apt_install PACKAGE...: works only as root on Debian and its kin.
apt_install() {
  [ "$(id -u)" = 0 ] && have apt-get || return 1
  say "Installing $* (a minute or two)"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_browser() { node scripts/find-chromium.js >/dev/null; }

for part in fmt:rustfmt clippy:clippy; do
  cargo "${part%:*}" --version >/dev/null 2>&1 || rustup component add "${part#*:}" || fail "Install ${part#*:}."
done

# Versions of a formatter disagree.
[ "$(leptosfmt --version 2>/dev/null)" = "leptosfmt $LEPTOSFMT" ] ||
  quick_cargo_program "about a minute" leptosfmt --version "$LEPTOSFMT" --locked ||
  fail "Install leptosfmt $LEPTOSFMT and put it on PATH."

have node && have npm || fail "The tests need Node 20 or later, with npm."
if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
  say "Installing the npm packages (under a minute)"
  npm ci --no-audit --no-fund
fi

have chromium-headless-shell || apt_install chromium-headless-shell || has_browser || npx playwright install chromium ||
  fail "Install Chrome or Chromium, or set CHROMIUM to its path."

have pdfinfo || apt_install poppler-utils ||
  fail "Install poppler, to read and draw PDFs: 'brew install poppler' or 'apt install poppler-utils'."

have openssl || apt_install openssl || fail "Install openssl, to make certificates for the tests."

# Names on paper are tested in Arabic, Japanese and emoji. A Mac has fonts for all three.
has_font_for() { [ -n "$(fc-list ":charset=$1" 2>/dev/null)" ]; }
if [ "$(uname)" != Darwin ]; then
  { has_font_for 646 && has_font_for 7f8e && [ -n "$(fc-list :color=true:charset=1f3b2)" ]; } ||
    apt_install fontconfig fonts-dejavu-core fonts-droid-fallback fonts-noto-color-emoji ||
    fail "Install fontconfig, and fonts for Arabic, Japanese and colour emoji, such as Noto's."
fi

# Their tests say that they are skipped where these cannot be installed, except in CI.
have firefox-esr || have firefox || apt_install firefox-esr || true
have geckodriver || conda_program geckodriver geckodriver || true
{ have WebKitWebDriver && have xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth || true
have gjs || apt_install gjs gir1.2-webkit2-4.1 || true
have initdb || compgen -G "/usr/lib/postgresql/*/bin/initdb" >/dev/null || apt_install postgresql || true
have pgbouncer || [ -x /usr/sbin/pgbouncer ] || apt_install pgbouncer || true
have sqlite3 || apt_install sqlite3 || true
have nginx || [ -x /usr/sbin/nginx ] || apt_install nginx-light || true
have unzip || apt_install unzip || fail "Install unzip."
have faketime || apt_install faketime || true
have pebble || apt_install pebble || true
have actionlint || conda_program actionlint actionlint || true
