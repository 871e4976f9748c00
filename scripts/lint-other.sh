#!/usr/bin/env bash
# Lints what Biome does not read. Run it through scripts/toolchains.sh.
set -euo pipefail
cd "$(dirname "$0")/.."

actionlint
node scripts/lint-doc-workflows.mjs
shellcheck .ci/run scripts/*.sh src/frameworks/hooks/shims/*.sh
ruff check --no-cache --line-length 120 --target-version py38 --select E,F,I,B,ANN --ignore ANN401 src/frameworks
ruff format --no-cache --line-length 120 --target-version py38 --check src/frameworks
