name: CI

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - uses: ./
        with:
          min-tests: 300
          guard: all
      - uses: ./
        with:
          command: npm run test:slow

  dist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run bundle:check

  toolchains:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      - name: Allow the network namespace that act runs in
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm ci
      - run: bash scripts/toolchains.sh bash scripts/lint-other.sh
      - uses: ./
        with:
          command: npm run test:everything
          timeout: 2h

  container:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        include:
          - { sample: node-test, image: "node:24-alpine" }
          - { sample: go, image: "golang:1" }
    steps:
      - uses: actions/checkout@v5
      - id: sample
        uses: ./
        continue-on-error: true
        with:
          working-directory: test/samples/${{ matrix.sample }}
          container: ${{ matrix.image }}
      - name: The sample has two passing tests and a failing one
        env:
          COUNTS: ${{ steps.sample.outputs.passed }} ${{ steps.sample.outputs.failed }}
        run: test "$COUNTS" = '2 1'
      - id: hang
        uses: ./
        continue-on-error: true
        with:
          container: ${{ matrix.image }}
          command: trap '' INT TERM; sleep 600
          timeout: 10
      - name: No container is left after the timeout
        env:
          REASON: ${{ steps.hang.outputs.reason }}
        run: '[[ $REASON == *"timed out"* && -z $(docker ps --all --quiet --filter name=test-runner-) ]]'

  dart:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: subosito/flutter-action@v2
      - run: flutter pub get && dart run melos bootstrap
        working-directory: test/samples/melos
      - id: workspace
        uses: ./
        continue-on-error: true
        with:
          working-directory: test/samples/melos
          coverage: true
      - run: node dist/cli/index.js --working-directory test/samples/melos --feature cart --test-types unit
      - name: Each package has a passing test and a failing one
        env:
          RESULT: ${{ steps.workspace.outputs.json-file }}
        run: |
          jq -e '[.summary.passed, [.failures[] | .kind, .line], .coverage.line_coverage]
            == [2, ["assertion", 6, "element-not-found", 7], 100]' "$RESULT"
