import { DEFAULT_MODE } from "../../content/catalog.ts";
import { usableOptions } from "../../content/mode-options.ts";
import type { Difficulty, Mode, PersonaName } from "../../shared/protocol/names.ts";
import type { Entry } from "../../shared/protocol/party.ts";
import { rulesFor, type Tuning } from "../tuning/tuning.ts";
import { BotRoomController, type BotRunConstructor, type WatchedRun } from "./bot-room-controller.ts";
import { customTempo } from "./custom-run.ts";
import { dayFor } from "./daily.ts";
import type { Limits } from "./limits.ts";
import { isPractice, type PartySettings } from "./lobby-settings.ts";
import { Party } from "./party.ts";
import type { RoomController } from "./room-controller.ts";
import { newSeed } from "./seed.ts";

const QUICK_PARTY: PartySettings = { kind: "coop", mode: DEFAULT_MODE, difficulty: "normal", isPublic: true };

export interface ControllerOptions {
  readonly tunings: readonly Tuning[];
  readonly limits: Limits;
  /** The balance lab's `BotRun`, so that a run watched here is exactly the run that the lab measured. */
  readonly BotRun: BotRunConstructor;
}

function freshRun(mode: Mode, difficulty: Difficulty, persona: PersonaName, tunings: readonly Tuning[]): WatchedRun {
  const rules = rulesFor(mode, difficulty, tunings);
  const bot = { persona, restrictions: [] };
  return { mode, difficulty, rules, seed: newSeed(), bot, party: 1, latencyMs: 0 };
}

export function botsFor(
  run: WatchedRun,
  use: "lab" | "watchBot" | "demo",
  { BotRun, limits }: ControllerOptions,
): RoomController {
  const options = { isPublic: use === "watchBot", isEndless: use === "demo", unwatchedMs: limits.unwatchedMs };
  return new BotRoomController(BotRun, run, options, performance.now());
}

/** The controller of the room that an entry opens. */
export function controllerFor(entry: Exclude<Entry, { code: string }>, options: ControllerOptions): RoomController {
  const { tunings, limits } = options;
  switch (entry.way) {
    case "solo":
    case "host": {
      const { way, mode, difficulty, level, start } = entry;
      const kind = way === "solo" ? way : "coop";
      const isPublic = entry.isPublic && !isPractice(entry);
      const [daily, tempo] = [dayFor(mode, entry.daily), customTempo(mode, entry)];
      const settings = { kind, mode, difficulty, isPublic, daily, level, tempo, start } as const;
      return new Party({ ...settings, options: usableOptions(mode, entry.options) }, tunings, limits);
    }
    case "quick":
      return new Party(QUICK_PARTY, tunings, limits);
    case "watchBot":
      return botsFor(freshRun(entry.mode, entry.difficulty, entry.persona, tunings), entry.way, options);
    case "demo":
      return botsFor(freshRun(DEFAULT_MODE, "normal", "expert", tunings), entry.way, options);
  }
}
