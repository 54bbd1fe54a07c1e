# A tag such as v0.2.0 builds the binaries, the wheels and the site, and publishes them as a release.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Compare the tag with the packages' versions
        run: |
          for manifest in Cargo.toml python/Cargo.toml; do
            if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" "$manifest"; then
              echo "The version in $manifest does not match the tag $GITHUB_REF_NAME." >&2
              exit 1
            fi
          done

  binary:
    needs: version
    strategy:
      matrix:
        include:
          # A binary needs the glibc that it was built with, and Debian 12's is older than the runner's.
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04, container: 'rust:1-bookworm' }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, container: 'rust:1-bookworm' }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      # Otherwise users would have to install the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - name: Keep the line ends of the files that are compiled in
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: cargo build --locked --release --target "$TARGET"
      - name: Try the binary and pack it
        run: |
          name=lifeplus-$GITHUB_REF_NAME-$TARGET
          binary=target/$TARGET/release/lifeplus
          if [ "$RUNNER_OS" = Windows ]; then binary=$binary.exe; fi
          "$binary" identify glider
          mkdir assets "$name"
          cp "$binary" README.md README.ru.md LICENSE-APACHE LICENSE-MIT "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "assets/$name.zip" "$name"
          else
            tar -czf "assets/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: binary-${{ matrix.target }}
          path: assets
          if-no-files-found: error

  wheel:
    needs: version
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm }
          - { target: aarch64-apple-darwin, runner: macos-15 }
          - { target: x86_64-apple-darwin, runner: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    steps:
      - name: Keep the line ends of the files that are compiled in
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: '3.13'
      # python/Cargo.toml asks for the stable ABI, so one wheel serves every Python from 3.10.
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: '2_28'
          args: --locked --release --manifest-path python/Cargo.toml --out assets
      - name: Try the wheel
        run: |
          python -m pip install assets/*-abi3-*.whl
          python -c 'import lifeplus; assert lifeplus.run("flash-2", 4).reserve.white == 2'
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.target }}
          path: assets
          if-no-files-found: error

  site:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --no-audit --no-fund
      - run: rustup target add wasm32-unknown-unknown
      - run: browser/build
      - name: Pack the site
        run: |
          name=lifeplus-$GITHUB_REF_NAME-site
          mkdir assets
          cp target/site/lifeplus.html assets
          cp -r target/site "$name"
          zip -r "assets/$name.zip" "$name"
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: assets
          if-no-files-found: error

  # The only job that may write. It runs none of the repository's code.
  release:
    needs: [binary, wheel, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: assets
          merge-multiple: true
      - name: Publish the release
        working-directory: assets
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(*)
          sha256sum "${files[@]}" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "${files[@]}" SHA256SUMS
