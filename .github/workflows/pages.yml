# Publishes the web app. In the repository's settings, choose GitHub Actions as the source of Pages.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo run --locked -- app --out target/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - id: deployment
        uses: actions/deploy-pages@v4
