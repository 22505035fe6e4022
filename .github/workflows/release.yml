# Tests and packs on Linux, macOS and Windows. For a tag, it publishes each one's binary and wheel, and the npm tarball.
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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      # These runners have no PostgreSQL server and cannot mount a file system. .ci/run covers both.
      - run: cargo test --locked -- --skip postgres --skip full_file_system

  pack:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs the glibc that it was built with, so Linux builds in a container with an old one.
          - os: ubuntu-latest
            container: quay.io/pypa/manylinux_2_28_x86_64
          - os: macos-latest
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - name: Set up the container's Rust and Python
        if: matrix.container
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --profile minimal
          printf '%s\n' "$HOME/.cargo/bin" /opt/python/cp311-cp311/bin >>"$GITHUB_PATH"
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: rustup update stable
      - run: .ci/install --pack dist
      - name: Check that glibc 2.28 is enough
        if: matrix.container
        run: |
          unpacked=$(mktemp -d)
          tar -xzf dist/*.tar.gz -C "$unpacked" ./whodunit
          python3 -m zipfile --extract dist/*.whl "$unpacked/wheel"
          needed=$(objdump -p "$unpacked/whodunit" "$unpacked"/wheel/whodunit/*.so | grep -o 'GLIBC_[0-9][0-9.]*' | sort -V | tail -1)
          echo "The newest version needed is $needed."
          printf '%s\n' "$needed" GLIBC_2.28 | sort -V --check
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.os }}
          path: dist

  npm:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Pack the JavaScript package, and try it outside the checkout
        run: |
          mkdir dist
          npm pack --pack-destination dist
          cd "$(mktemp -d)"
          npm init --yes
          npm install "$GITHUB_WORKSPACE"/dist/*.tgz
          node --input-type=module --eval '
            import assert from "node:assert";
            import { load } from "whodunit";
            const report = (await load()).deduce("Players: Ana, Ben, Cy\nAna accuses Plum, Rope, Hall: right");
            assert.equal(report.solution.suspect, "Professor Plum");'
      - uses: actions/upload-artifact@v4
        with:
          name: package-npm
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: [test, pack, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: Check the version, and take its notes from the changelog
        run: |
          cargo=$(python3 -c 'import tomllib; print(tomllib.load(open("Cargo.toml", "rb"))["workspace"]["package"]["version"])')
          npm=$(node --print 'require("./package.json").version')
          if [ "$GITHUB_REF_NAME" != "v$cargo" ] || [ "$npm" != "$cargo" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has $cargo and package.json has $npm."
            exit 1
          fi
          awk -v version="$cargo" '/^## / { inside = $2 == version; next } inside' CHANGELOG.md >"$RUNNER_TEMP/notes.md"
          if ! grep -q . "$RUNNER_TEMP/notes.md"; then
            echo "::error::CHANGELOG.md has no section for $cargo."
            exit 1
          fi
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
        env:
          GH_TOKEN: ${{ github.token }}
