#!/usr/bin/env node
import "../commands/feed.js";
