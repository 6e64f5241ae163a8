// npm runs this before it packs, and when it installs from a git URL.
require("../bin/check-node.cjs");
require("./ready/global-link.js").undoGlobalLink();
require("./ready/ready.js").ready(["server", "client"]);
