import { seatBots, type RemoteBot } from "../../server/cli/remote-bot.ts";
import type { Mode } from "../../shared/protocol/names.ts";

/** Rooms of `skilled` bots that play on Normal, run after run. Room n always has the same bots' seed. */
export async function seatParties(
  serverUrl: string,
  rooms: number,
  heroes: number,
  mode: Mode = "level1",
): Promise<RemoteBot[][]> {
  const bot = { persona: "skilled", restriction: undefined } as const;
  const venue = { mode, difficulty: "normal" } as const;
  return Promise.all(
    Array.from({ length: rooms }, (_, seed) => seatBots({ serverUrl, bot, seed, playsOn: true }, venue, heroes)),
  );
}
