/** `npm run dev`: the game server restarts on a change, behind Vite, which reloads the page. */
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import getPort from "get-port";
import { createServer } from "vite";
import { guardFlags } from "../server/cli/usage.ts";
import { SOCKET_PATH } from "../shared/protocol/wire/messages.ts";
import { endWithNpm } from "./ready/end-with-npm.js";

endWithNpm();

const HOST = "127.0.0.1";
// The page is what a developer opens, so its server takes these two flags. The rest go to `serve`.
const own = guardFlags(new Command().option("--host <host>").option("--port <port>"));
const { operands, unknown } = own.parseOptions(process.argv.slice(2));
const { host = HOST, port = process.env.PORT || 5173 } = own.opts<{ host?: string; port?: string }>();
const gamePort = await getPort({ host: HOST });
const target = `http://${HOST}:${gamePort}`;
// Chosen here so that it outlives a restart.
const adminToken = process.env.ADMIN_TOKEN || randomBytes(18).toString("base64url");

const vite = await createServer({
  clearScreen: false,
  server: {
    host,
    port: Number(port),
    proxy: { [`^(/api/|/healthz|${SOCKET_PATH}/)`]: { target, ws: true } },
  },
  plugins: [
    {
      name: "lab-without-a-slash",
      configureServer({ middlewares }) {
        middlewares.use((request, _, next) => {
          request.url = request.url?.replace(/^\/lab(?=\?|$)/, "/lab/");
          next();
        });
      },
    },
  ],
});
await vite.listen();

const listed = ["content", "locales"].map((folder) => resolve(folder));
vite.watcher.add(listed).on("all", (_, path) => {
  if (listed.some((folder) => path.startsWith(folder)))
    spawnSync(process.execPath, ["scripts/generate/main.js"], { stdio: "inherit" });
});

const tsx = fileURLToPath(import.meta.resolve("tsx/cli"));
const serve = ["serve", "--host", HOST, "--port", `${gamePort}`, "--client-dir", "client", ...operands, ...unknown];
const game = spawn(process.execPath, [tsx, "watch", "--clear-screen=false", "server/cli/main.ts", ...serve], {
  env: { ...process.env, ADMIN_TOKEN: adminToken, SHUTDOWN_SECONDS: "0" },
  // Its own address serves the client unbuilt, so only Vite's is shown.
  stdio: ["ignore", "ignore", "inherit"],
});
process.on("exit", () => game.kill());

console.log(`Anchor is running at ${vite.resolvedUrls?.local[0]}\nAdmin token: ${adminToken}`);
await once(game, "exit");
await vite.close();
