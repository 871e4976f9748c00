# Looks for flaky tests each night. The summary names each, with the test that causes it.
name: Hunt
on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  hunt:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
      - uses: org/test-runner@v1
        with:
          mode: hunt
          repeat: 20
