#!/usr/bin/env bash
# Trunk's one post-build hook. It runs the hooks of a stage at the same time, and these need their order.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/split-wasm.sh
scripts/write-words.sh "$TRUNK_STAGING_DIR"
scripts/write-service-worker.sh "$TRUNK_STAGING_DIR"
