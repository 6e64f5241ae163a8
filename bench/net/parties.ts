import { MODES } from "../../content/catalog.ts";
import { seatBots, type RemoteBot, type RoomTarget } from "../../server/cli/remote-bot.ts";
import type { Mode, PersonaName } from "../../shared/protocol/names.ts";
import type { RunOptions } from "../../shared/protocol/party.ts";

/** Rooms of bots that play on Normal, run after run. Room n always has the same bots' seed. */
export async function seatParties(
  serverUrl: string,
  rooms: number,
  heroes: number,
  mode: Mode = "level1",
  persona: PersonaName = "skilled",
  optionsOf: (room: number) => RunOptions = () => ({}),
): Promise<RemoteBot[][]> {
  const bot = { persona, restrictions: [] };
  const targetOf = (room: number): RoomTarget => ({ mode, difficulty: "normal", ...optionsOf(room) });
  return Promise.all(
    Array.from({ length: rooms }, (_, seed) =>
      seatBots({ serverUrl, bot, seed, playsOn: true }, targetOf(seed), heroes),
    ),
  );
}

/** Starts so many rooms at stages spread evenly from a level's first to its last, so that a short measurement sees all of it. */
export function spreadOverStages(mode: Mode, rooms: number): (room: number) => RunOptions {
  const stages = MODES.get(mode).level?.stages ?? [];
  return (room) => {
    const stage = stages[Math.round((room * (stages.length - 1)) / Math.max(1, rooms - 1))];
    return { start: stage && { goal: stage.goal, practiceTempo: 1 } };
  };
}
