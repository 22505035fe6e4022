# Tests on Linux, macOS and Windows. For a tag, it also publishes each one's binary and Python wheel.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup update stable
      # These runners have no PostgreSQL server and cannot mount a file system. .ci/run covers both.
      - run: cargo test --locked -- --skip postgres --skip full_file_system
      - name: Pack the binary
        run: |
          cargo install --locked --path . --root target/package --target-dir target
          cp LICENSE README.md target/package/bin
          mkdir dist
          tar -czf "dist/whodunit-$(rustc --print host-tuple).tar.gz" -C target/package/bin .
      - name: Build the wheel, and try it
        run: |
          pip install maturin
          maturin build --locked --release --out dist
          pip install dist/*.whl
          python -I -c 'import whodunit; assert whodunit.deduce("Players: Ana, Ben, Cy")["complete"]'
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
