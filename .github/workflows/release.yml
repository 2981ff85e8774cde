# Builds a wheel and npm packages for each platform, and attaches them to the release of a version tag.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run: { shell: bash }
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v7
        with: { node-version: 26 }
      - uses: actions/setup-python@v7
        with: { python-version: 3.x }
      - run: rustup toolchain install stable --profile minimal --target "$TARGET"
      - run: pip install maturin
      - run: python packaging/build --target "$TARGET" --output packages
      - name: Run the suite with the packaged binary
        if: matrix.target != 'x86_64-apple-darwin'
        run: pip install packages/*.whl && skillsim conform
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: packages

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with: { merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." ./*.whl ./*.tgz
        env:
          GH_TOKEN: ${{ github.token }}
