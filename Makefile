PORT ?= 8080

# Runs a command with the tool cache on PATH.
WITH_TOOLS = scripts/with-tools.sh

.PHONY: run dist bench weights test check format lint test-rust test-browser build-tools test-tools

ifeq ($(LAN),1)
# The build comes first, so that its output does not push the QR code off the screen.
run: dist
	@address=$$($(WITH_TOOLS) cargo run --locked --quiet --example lan -- $(PORT) $(ADDRESS)) && \
		$(WITH_TOOLS) trunk serve --port $(PORT) --address 127.0.0.1 --address "$$address"
else
run: build-tools
	@echo "==> Pipsheet will be at http://localhost:$(PORT)/ once it is built"
	@$(WITH_TOOLS) trunk serve --port $(PORT)
endif

dist: build-tools
	$(WITH_TOOLS) trunk build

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
	$(WITH_TOOLS) cargo clippy --locked --target wasm32-unknown-unknown -- -D warnings
	$(WITH_TOOLS) cargo clippy --locked --no-default-features -- -D warnings
	npx eslint --max-warnings 0 .
	npx prettier --check .
	npx tsc

test-rust:
	$(WITH_TOOLS) cargo test --locked

# SPEC=NAME runs one file of tests/browser. The tests compare the page's scores with the command's.
test-browser: dist test-tools
	$(WITH_TOOLS) cargo build --locked
	$(WITH_TOOLS) npx playwright test $(SPEC)

# YARDSTICK=FILE names a page whose turn of seat each tap is compared with.
bench: dist test-tools
	node bench/run.js $(if $(YARDSTICK),--yardstick $(YARDSTICK))

# It has its own folder because the flag, which only makes it faster, would rebuild everything else.
weights:
	RUSTFLAGS="-C target-cpu=native" $(WITH_TOOLS) cargo run --locked --release --target-dir target/training \
		--example train -- weights/kingdom-dice.bin --games 2400000 --seed 1

build-tools:
	@scripts/setup-build.sh

test-tools:
	@scripts/setup-test.sh
