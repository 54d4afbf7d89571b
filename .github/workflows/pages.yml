name: Publish on GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: rustup update stable && rustup default stable
      - uses: actions/cache@v4
        with:
          path: |
            .tools
            target
          key: build-${{ hashFiles('Cargo.lock', 'scripts/setup.js') }}
          restore-keys: build-
      - id: pages
        uses: actions/configure-pages@v5
      - run: npm run build
        env:
          HOMOPHILY_SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v4
