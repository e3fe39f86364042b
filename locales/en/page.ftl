### What the page says without the wasm: before it arrives, if it fails, and about installing and updating.
### public/say.js reads this file, so each message is one line, with nothing in braces but a variable.

# The language's name for itself.
page-language = English
page-needs-script = Pipsheet needs JavaScript and WebAssembly.
page-loading = Setting the table…
page-could-not-load = Pipsheet could not load
page-stopped = Pipsheet has stopped
page-games-untouched = Your stored games are untouched.
page-reload = Reload
page-reload-advice = Reload to carry on.
page-bad-file-advice = The site sent a damaged file, or this browser is too old to run it. Reload, or update the browser.
page-too-old = This browser is too old. Pipsheet needs Safari 16.5, Chrome 112 or Firefox 121, or a later one. Update it, or use another.
page-download-game = Download game { $number }
page-install = Install
page-install-app = Install Pipsheet
page-update = Update
page-update-ready = A new version is ready. Your games are kept.
