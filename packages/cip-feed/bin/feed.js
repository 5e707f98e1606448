#!/usr/bin/env node
// CommonJS, since Node takes several milliseconds to start its loader of ES modules.
require("../dist/cli/feed.cjs");
