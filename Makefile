PORT ?= 8080

# Runs a command with the tool cache on PATH.
WITH_TOOLS = scripts/with-tools.sh

QUICK_SERVER = --locked --profile quick --no-default-features --features server

# Trunk would warn that it has no Rust step of its own: see Trunk.toml.
TRUNK = $(WITH_TOOLS) trunk --log error

.PHONY: run quick-server watch dist pig-site program package trial-package bench bench-live weights test check \
	format lint test-rust test-browser build-tools test-tools

# Neither build keeps two cores busy by itself, so they run side by side.
run:
	@$(MAKE) --no-print-directory --jobs 2 dist quick-server
	@$(WITH_TOOLS) cargo run --quiet $(QUICK_SERVER) -- serve --site dist --listen localhost:$(PORT) \
		$(if $(filter 1,$(LAN)),--lan $(ADDRESS))

# It gives way to the page's build, which ends with minutes on one core.
quick-server: build-tools
	$(WITH_TOOLS) nice cargo build $(QUICK_SERVER)

# The static site alone, rebuilt on each change.
watch: build-tools
	@echo "==> Pipsheet will be at http://localhost:$(PORT)/ once it is built"
	@$(TRUNK) serve --port $(PORT)

program: build-tools
	$(WITH_TOOLS) cargo build --locked

dist: build-tools
	$(TRUNK) build

# The crate, and archives of the program and of the site, in target/package.
package: dist
	$(WITH_TOOLS) cargo xtask package

# The same with an unoptimised program, for tests/server/package.spec.js.
trial-package: dist
	$(WITH_TOOLS) cargo xtask package --trial

# The app with the example game in place of ours.
pig-site: dist
	$(WITH_TOOLS) cargo wasm --example pig -- -C opt-level=0
	$(WITH_TOOLS) cargo xtask pig

# The checks use the core that the page's build leaves idle.
test: build-tools test-tools
	@$(MAKE) --no-print-directory --jobs 2 check pig-site
	@$(MAKE) --no-print-directory test-browser

# The quick loop: everything but the browser.
check: lint
	@$(MAKE) --no-print-directory test-rust

format: build-tools test-tools
	$(WITH_TOOLS) cargo fmt --all
	$(WITH_TOOLS) leptosfmt --quiet src
	npx prettier --log-level warn --write .

lint: build-tools test-tools
	$(WITH_TOOLS) cargo fmt --all --check
	$(WITH_TOOLS) leptosfmt --check --quiet src
	$(WITH_TOOLS) cargo clippy --locked --workspace --all-targets -- -D warnings
	$(WITH_TOOLS) cargo clippy --locked --target wasm32-unknown-unknown --bins --example pig -- -D warnings
	$(WITH_TOOLS) cargo clippy --locked --no-default-features -- -D warnings
	if $(WITH_TOOLS) sh -c "command -v actionlint" >/dev/null || [ "$$CI" = true ]; then $(WITH_TOOLS) actionlint; \
		else echo "Skipped: actionlint is not installed."; fi
	npx eslint --max-warnings 0 .
	npx prettier --check .
	npx tsc

test-rust:
	$(WITH_TOOLS) cargo test --locked
	$(WITH_TOOLS) cargo test --locked --profile quick --package xtask

# SPEC=NAME runs one file of tests/browser or tests/server. The tests compare the page's scores with the command's.
test-browser: dist pig-site trial-package program test-tools
	$(WITH_TOOLS) npx playwright test $(SPEC)

bench: dist program test-tools
	node bench/run.js

bench-live: build-tools test-tools
	PIPSHEET_WITHOUT_SITE=true $(WITH_TOOLS) cargo build --locked --release
	npm ci --prefix bench/live --no-audit --no-fund
	node bench/live/run.js
	node bench/live/standings.js

# It has its own folder because the flag, which only makes it faster, would rebuild everything else.
weights:
	PIPSHEET_WITHOUT_SITE=true RUSTFLAGS="-C target-cpu=native" $(WITH_TOOLS) cargo run --locked --release \
		--target-dir target/training --example train -- weights/kingdom-dice.bin --games 2400000 --seed 1

build-tools:
	@scripts/setup-build.sh

test-tools:
	@scripts/setup-test.sh
