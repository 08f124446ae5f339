# On a tag such as v0.1.0: a draft release with the binaries, the wheels, their source and the Typst package.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      # maturin puts every LICENSE file into the wheel.
      - run: python .github/notices.py mazec-python ${{ matrix.target }} > LICENSE-THIRD-PARTY
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          rust-toolchain: stable
          manylinux: auto
          # A binary that is built in the container runs on an old Linux too.
          before-script-linux: cargo install --locked --path . --root installed
          args: --release --locked --out wheels
      - name: Run the wheel, and pack the binary
        env:
          TARGET: ${{ matrix.target }}
        run: |
          pip install --no-index --find-links wheels mazec
          test "$(mazec --version)" = "mazec ${GITHUB_REF_NAME#v}"
          mazec check examples
          python -c "import mazec; assert mazec.compile('S.G')[0].steps == 2"
          mkdir dist "mazec-$TARGET"
          test -d installed || cargo install --locked --path . --root installed
          install installed/bin/mazec* "mazec-$TARGET"
          cp LICENSE LICENSE-THIRD-PARTY "mazec-$TARGET"
          cp docs/registry.md "mazec-$TARGET/README.md"
          cp wheels/*.whl dist
          tar -czf "dist/mazec-$TARGET.tar.gz" "mazec-$TARGET"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  typst:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: cargo +stable wasm
      - run: |
          cp LICENSE target/wasm32-unknown-unknown/wasm/mazec_whole.wasm typst
          python3 .github/notices.py mazec-whole wasm32-unknown-unknown > typst/LICENSE-THIRD-PARTY
          tar -czf mazec-typst.tar.gz -C typst LICENSE LICENSE-THIRD-PARTY README.md lib.typ mazec_whole.wasm typst.toml
      - uses: actions/upload-artifact@v7
        with:
          name: typst
          path: mazec-typst.tar.gz

  source:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist

  draft:
    needs: [command, typst, source]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
