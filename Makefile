PORT ?= 8080

# Runs a command with the tool cache on PATH.
WITH_TOOLS = scripts/with-tools.sh

# The tests use the same build, so a first `make test` does not compile it again.
SERVE = $(WITH_TOOLS) cargo run --locked --quiet -- serve --site dist --listen localhost:$(PORT)

.PHONY: run watch dist pig-site program bench bench-live weights test check format lint test-rust test-browser build-tools test-tools

ifeq ($(LAN),1)
# The builds come first, so that their output does not push the QR code off the screen.
run: dist program
	@address=$$($(WITH_TOOLS) cargo run --locked --quiet --example lan -- $(PORT) $(ADDRESS)) && \
		$(SERVE) --listen "$$address:$(PORT)"
else
run: dist program
	@$(SERVE)
endif

# The static site alone, rebuilt on each change.
watch: build-tools
	@echo "==> Pipsheet will be at http://localhost:$(PORT)/ once it is built"
	@$(WITH_TOOLS) trunk serve --port $(PORT)

program: build-tools
	$(WITH_TOOLS) cargo build --locked

dist: build-tools
	$(WITH_TOOLS) trunk build

# The app with the example game in place of ours.
pig-site: dist
	$(WITH_TOOLS) scripts/pig-site.sh

test: check test-browser

# The quick loop: everything but the browser.
check: lint test-rust

format: build-tools test-tools
	$(WITH_TOOLS) cargo fmt
	$(WITH_TOOLS) leptosfmt --quiet src
	npx prettier --log-level warn --write .

lint: build-tools test-tools
	$(WITH_TOOLS) cargo fmt --check
	$(WITH_TOOLS) leptosfmt --check --quiet src
	$(WITH_TOOLS) cargo clippy --locked --all-targets -- -D warnings
	$(WITH_TOOLS) cargo clippy --locked --target wasm32-unknown-unknown --bins --example pig -- -D warnings
	$(WITH_TOOLS) cargo clippy --locked --no-default-features -- -D warnings
	npx eslint --max-warnings 0 .
	npx prettier --check .
	npx tsc

test-rust:
	$(WITH_TOOLS) cargo test --locked

# SPEC=NAME runs one file of tests/browser or tests/server. The tests compare the page's scores with the command's.
test-browser: dist pig-site program test-tools
	$(WITH_TOOLS) npx playwright test $(SPEC)

bench: dist program test-tools
	node bench/run.js

bench-live: build-tools test-tools
	$(WITH_TOOLS) cargo build --locked --release
	npm ci --prefix bench/live --no-audit --no-fund
	node bench/live/run.js

# It has its own folder because the flag, which only makes it faster, would rebuild everything else.
weights:
	RUSTFLAGS="-C target-cpu=native" $(WITH_TOOLS) cargo run --locked --release --target-dir target/training \
		--example train -- weights/kingdom-dice.bin --games 2400000 --seed 1

build-tools:
	@scripts/setup-build.sh

test-tools:
	@scripts/setup-test.sh
