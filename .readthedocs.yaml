version: 2

build:
  os: ubuntu-lts-latest
  tools:
    python: "3.14"
    # npm fetches Pyodide for the Play page, and the generator of the TypeScript declarations.
    nodejs: "26"
  jobs:
    install:
      - pip install ".[browser,openspiel,pettingzoo]" --group docs

sphinx:
  configuration: docs/conf.py
  fail_on_warning: true
