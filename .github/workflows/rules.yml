# Runs from a fork with a read-only token and no secrets: it only reads the pull request and reports.
name: Rules

on: pull_request

permissions:
  contents: read

concurrency:
  group: rules-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    name: Check, explain and preview
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          # The checkout is the pull request merged into its base, and the first parent is that base.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.13"
      - name: Install
        run: python -m pip install .
      - name: Say what changed
        run: |
          compendium diff HEAD^1 > "$RUNNER_TEMP/changes.md"
          # GitHub drops a summary of more than 1 MiB.
          head -c 1000000 "$RUNNER_TEMP/changes.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Check the rules
        run: compendium check --format github
      - name: Build the preview
        run: compendium build --out site
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: site-preview
          path: site
          retention-days: 14
