name: Downloads

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: cargo xtask page
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/lianliankan.html
          if-no-files-found: error

  programs:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux programs need a glibc as new as the builder's, so they are built in a container with 2.35.
          - { os: ubuntu-latest, container: "buildpack-deps:jammy" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: Install rustup in the container
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: page
      - run: rustup update stable
      - run: cargo test --locked
      - run: cargo xtask dist --native --page page/lianliankan.html
      - uses: actions/upload-artifact@v4
        with:
          name: downloads-${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error
