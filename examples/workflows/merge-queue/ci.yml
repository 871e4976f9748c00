# A pull request runs the tests that it can affect, and the queue runs all of them. Require the job `test`.
name: CI

on:
  pull_request:
  merge_group: # without it, the queue waits for a check that never comes
  push:
    branches: [main] # records the run that changes are compared with

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: org/test-runner@v1
        with:
          mode: ${{ github.event_name == 'pull_request' && 'affected' || 'full-suite' }}
