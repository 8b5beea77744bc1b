name: Test and publish

on:
  pull_request:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# A newer push cancels a pull request's run. On main it waits, so that no deployment is cut short.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: constraints.txt
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - name: Install Chromium's libraries and the fonts
        run: |
          make .venv/test.stamp
          .venv/bin/playwright install-deps chromium
          sudo apt-get install --yes --no-install-recommends fonts-noto-cjk fonts-noto-core
      - run: make test
      - if: github.ref == 'refs/heads/main'
        run: make publish
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site

  # Debian 12 packages Chromium 102, which has no MathML.
  engines:
    runs-on: ubuntu-latest
    container: node:24-bookworm
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: apt-get update && apt-get install --yes python3-venv
      - run: make engines

  # Only this job may write, and it runs none of the repository's code.
  deploy:
    if: github.ref == 'refs/heads/main'
    needs: [test, engines]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
