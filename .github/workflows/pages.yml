name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 9 * * 1" # weekly, to take in new history
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python build.py test

      - name: Check out past Wordle answers
        uses: actions/checkout@v4
        with:
          repository: willray73-sys/wordle-words
          path: .cache/history/wordle
          persist-credentials: false
      - name: Check out Spelling Bee puzzles to 2024
        uses: actions/checkout@v4
        with:
          repository: utmittal/nyt-spelling-bee-solver
          path: .cache/history/bee-early
          persist-credentials: false
      - name: Check out Spelling Bee puzzles from 2025
        uses: actions/checkout@v4
        with:
          repository: seanlin2000/spellingbee
          path: .cache/history/bee-recent
          persist-credentials: false
      - run: >-
          python build.py
          --history .cache/history/wordle/public/used_dated.json
          --history .cache/history/bee-early/data/puzzles/scraped_puzzles.json
          --history .cache/history/bee-recent/data
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
