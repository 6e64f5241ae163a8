import { scratchDir, scratchFile, start } from "./anchor.ts";
import { quietPort } from "./quiet-port.ts";

/** The real `serve` command, which can be stopped and then started again on the same port and data. */
export async function restartableServer(tuning = {}) {
  const flags = ["--data", scratchDir(), "--tuning", scratchFile("tuning.json", JSON.stringify(tuning))];
  let command;
  const server = {
    url: `http://127.0.0.1:${await quietPort()}`,
    async start() {
      command = start(["serve", "--port", new URL(server.url).port, ...flags]);
      await command.printed(/Anchor is running at/);
    },
    async stop(signal = "SIGKILL") {
      command.child.kill(signal);
      await command.ended;
    },
  };
  await server.start();
  return server;
}
