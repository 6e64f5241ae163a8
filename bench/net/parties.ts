import { seatBots, type RemoteBot } from "../../server/cli/remote-bot.ts";
import type { Mode, PersonaName } from "../../shared/protocol/names.ts";

/** Rooms of bots that play on Normal, run after run. Room n always has the same bots' seed. */
export async function seatParties(
  serverUrl: string,
  rooms: number,
  heroes: number,
  mode: Mode = "level1",
  persona: PersonaName = "skilled",
  bpm?: number,
): Promise<RemoteBot[][]> {
  const bot = { persona, restrictions: [] };
  const target = { mode, difficulty: "normal", bpm } as const;
  return Promise.all(
    Array.from({ length: rooms }, (_, seed) => seatBots({ serverUrl, bot, seed, playsOn: true }, target, heroes)),
  );
}
