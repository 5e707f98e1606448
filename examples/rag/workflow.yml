# Copy to .github/workflows/. It needs no key, and expects cip-feed or @feed/cli in your package.json.
name: Verify RAG answers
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
      # Your own step goes here: run the pipeline on your questions, and write its answers to cases.jsonl.
      - run: npx --no feed verify --cases cases.jsonl --baseline baseline.json --format github
        working-directory: examples/rag
