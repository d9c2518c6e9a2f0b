name: Checks

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          # The last version becomes `python3`.
          python-version: |
            3.15
            3.14
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: bash .ci/run
