# A job for each part of the repository. Require the job `tests`.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  api:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
        working-directory: api
      - uses: org/test-runner@v1
        with:
          working-directory: api

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: npm ci
        working-directory: web
      - uses: org/test-runner@v1
        with:
          working-directory: web

  tests:
    runs-on: ubuntu-latest
    needs: [api, web]
    if: always()
    steps:
      - uses: actions/checkout@v5 # to notice tests in a folder that has no job
      - uses: org/test-runner/report@v1
        with:
          needs: ${{ toJSON(needs) }}
