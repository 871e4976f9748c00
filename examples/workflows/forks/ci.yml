# Runs a pull request's code with a token that cannot write. report.yml posts the result.
name: CI

on: pull_request

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: org/test-runner@v1
