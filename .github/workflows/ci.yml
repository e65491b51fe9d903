# Tests every change. The main branch also goes to Pages, and a tag such as v0.2.0 makes a release.
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # Later images have another name for the package of WebKit's driver.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install Rust
        # The limits of size were measured with this release.
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default 1.95
      - name: Install the browsers, PostgreSQL and nginx
        # The tests ask apt for them only as root. Firefox and its driver come with the runner.
        run: |
          sudo apt-get update
          sudo apt-get install --yes webkit2gtk-driver xvfb xauth postgresql nginx-light
      - run: .ci/run
      - name: Gather the release's files
        run: |
          mkdir release
          cp dist/site.zip dist/2048.html dist/portals/*.zip dist/npm/*.tgz release/
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: release
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  # The contest server, as one file that holds the site that has just been tested.
  server:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        include:
          # The program needs a C library as new as the one that it was built with, so this is the oldest image.
          - { name: linux-x64, runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { name: macos-arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { name: macos-x64, runner: macos-15, target: x86_64-apple-darwin }
          # With the C runtime linked in, Windows needs nothing else installed.
          - {
              name: windows-x64,
              runner: windows-2025,
              target: x86_64-pc-windows-msvc,
              flags: -Ctarget-feature=+crt-static,
            }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      NAME: game-2048-server-${{ matrix.name }}
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: dist/site
      - name: Build
        run: |
          rustup toolchain install 1.95 --profile minimal --target "$TARGET"
          cargo +1.95 build --locked --release --package game-2048-server --target "$TARGET"
      - name: Check that it runs, and holds the game
        if: matrix.name != 'macos-x64'
        run: |
          mkdir trial && mv dist trial/ && cd trial
          "../target/$TARGET/release/game-2048-server" serve &
          curl --fail --retry 20 --retry-connrefused --retry-delay 1 --output page.html http://127.0.0.1:2048/
          kill $!
          grep --quiet '<game-2048' page.html
      - name: Pack
        # A download loses a file's permission to run, and an archive keeps it.
        run: |
          mkdir release
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/game-2048-server.exe" "release/$NAME.exe"
          else
            tar -czf "release/$NAME.tar.gz" -C "target/$TARGET/release" game-2048-server
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.name }}
          path: release

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, server]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release*
          merge-multiple: true
          path: release
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A release that was made on GitHub's own page is there already.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
