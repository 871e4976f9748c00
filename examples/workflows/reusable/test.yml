name: Test

on:
  workflow_call:
    inputs:
      node-version:
        type: string
        required: true

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ inputs.node-version }}
      - run: npm ci
      - uses: org/test-runner@v1
        with:
          name: Node ${{ inputs.node-version }} # an action cannot see the caller's matrix
