// The command in a checkout: `npm run anchor` and `npm start`.
require("../bin/check-node.cjs");
require("./ready/end-with-npm.js").endWithNpm();
require("./ready/ready.js").ready(process.argv[2] === "serve" ? ["server", "client"] : ["server"]);

// npm moves to the package's root, but the paths in flags are relative to where the user stands.
process.chdir(process.env.INIT_CWD || ".");
require("../bin/anchor-game.cjs");
