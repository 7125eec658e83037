# Builds the app and publishes it at this repository's own GitHub Pages address.
# Once, in Settings > Pages, set Source to "GitHub Actions". A fork must also enable workflows in its Actions tab.
name: Publish the app

on:
  push:
    # A filter cannot name the default branch, so the first job does.
    branches: ["**"]
  workflow_dispatch:

permissions: {}

# One run at a time for each branch, so that an older build never replaces a newer one.
concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    if: github.event_name == 'workflow_dispatch' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: python -m pip install .
      - run: fournests site _site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site

  # A job of its own, so that nothing that the build installs can use the right to publish.
  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
