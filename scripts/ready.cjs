// Installs the packages and builds the named targets, where they are missing or stale.
require("../bin/check-node.cjs");
require("./ready/ready.js").ready(process.argv.slice(2));
