# Copy to .github/workflows/. It needs no key, and expects cip-feed or @feed/cli in your package.json.
name: Verify saved answers
on: [push, pull_request]
permissions:
  contents: read
jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      - run: npx --no feed verify --doc boilers.feed.md --answer answers/*.md --format github
        working-directory: examples/ci
