#!/usr/bin/env node
import("../commands/cip.js");
