# Runs from the default branch, with a token that can write. It must not check out or run the pull request's code.
name: Report

on:
  workflow_run:
    workflows: [CI] # the `name` of ci.yml
    types: [completed]

permissions:
  actions: read
  checks: write
  pull-requests: write

jobs:
  report:
    runs-on: ubuntu-latest
    steps:
      - uses: org/test-runner/report@v1
        with:
          check-name: Tests
          comment: failures
