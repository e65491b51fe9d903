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

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: release
          path: release
      - name: Attach the files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # A release that was made on GitHub's own page is there already.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" release/* --clobber
