#!/usr/bin/env node
require("./check-node.cjs");
require("../dist/server/main.js");
