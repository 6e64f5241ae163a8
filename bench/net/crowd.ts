import { connect } from "../../client/net/connect.ts";
import { TICK_MS } from "../../shared/time/ticks.ts";
import { MAX_HEROES } from "../../shared/protocol/names.ts";
import type { Figure } from "../section.ts";
import { ServerProcess } from "./server-process.ts";
import { seatParties } from "./parties.ts";

const SPECTATORS = 100;
const WINDOW_MS = 30_000;

/** How soon after it falls due a patch has been stepped, encoded and written to every socket in the room. */
export async function measure(): Promise<Figure[]> {
  const host = await ServerProcess.start("game");
  const bots = (await seatParties(host.url, 1, MAX_HEROES)).flat();
  const code = bots[0]?.session.party.code ?? "";
  const alone = await host.ask({ ask: "tickTimeMs", code, ms: WINDOW_MS });
  const crowd = await Promise.all(Array.from({ length: SPECTATORS }, () => connect(host.url, { way: "watch", code })));
  const watched = await host.ask({ ask: "tickTimeMs", code, ms: WINDOW_MS });

  for (const spectator of crowd) spectator.leave();
  for (const bot of bots) bot.stop();
  host.stop();
  return [
    { name: "Players' tick time with no spectators, p99", value: alone, unit: "ms" },
    {
      name: `Players' tick time with ${SPECTATORS} spectators, p99`,
      value: watched,
      unit: "ms",
      atMost: Number(TICK_MS.toFixed(2)),
    },
  ];
}
