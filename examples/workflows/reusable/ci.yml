# Calls test.yml once for each version of Node. Require the job `tests`.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  node:
    strategy:
      fail-fast: false
      matrix:
        version: ["22", "24"]
    uses: ./.github/workflows/test.yml
    with:
      node-version: ${{ matrix.version }}

  tests:
    runs-on: ubuntu-latest
    needs: [node]
    if: always()
    steps:
      - uses: org/test-runner/report@v1
        with:
          needs: ${{ toJSON(needs) }}
