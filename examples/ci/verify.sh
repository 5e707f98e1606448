#!/bin/sh
# Verifies every saved answer. It exits with 1, as answers/south-boiler.md has two digits swapped.
# Further flags are passed on, such as --format github. In your own project, call "npx --no feed".
here=$(dirname "$0")
exec node "$here/../../packages/feed-cli/bin/feed.js" verify --doc "$here/boilers.feed.md" --answer "$here"/answers/*.md "$@"
