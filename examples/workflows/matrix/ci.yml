# Two versions of Node, each in two shards. Require the job `tests`.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        node: [22, 24]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - run: npm ci
      - uses: org/test-runner@v1
        with:
          shard: ${{ matrix.shard }}/2
          retention-days: 7

  tests:
    runs-on: ubuntu-latest
    needs: [test] # every job that runs tests
    if: always() # without this, a failure would skip this job, and GitHub counts that as passed
    steps:
      - uses: org/test-runner/report@v1
        with:
          needs: ${{ toJSON(needs) }}
