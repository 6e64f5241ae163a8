import { CATALOG, modeOf } from "../../content/catalog.ts";
import type { Loadout } from "../../shared/content/catalog.ts";
import { enemiesOfAction } from "../../shared/levels/level-mode.ts";
import type { Level } from "../../shared/levels/level.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import type { RunOptions } from "../../shared/protocol/party.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { changeTempo } from "../../shared/time/change-tempo.ts";
import type { Tempo } from "../../shared/time/tempo-map.ts";
import { checkLevel } from "../levels/check.ts";
import { TuningError } from "../tuning/check.ts";

// A custom run has a level or a tempo that a client chose. Anybody may ask for one, so its cost is bounded.

/** The most enemies that a client's level may have at once. */
const MAX_ENEMIES_AT_ONCE = 60;
/** The most enemies, shots and melee hitboxes that a client's level may have in play. */
const MAX_THINGS_IN_PLAY = 1000;

/** Checks a level that arrived in an entry. Throws a `TuningError` that names the key at fault. */
export function checkClientLevel(data: unknown): Level {
  const level = checkLevel(data, () => "cannot be played");
  let alive = 0;
  level.stages.forEach(({ actions = [], until }, index) => {
    for (const action of actions) {
      if (action.do === "spawnAhead" && action.replace) alive = 0;
      alive += enemiesOfAction(action).length;
    }
    if (alive > MAX_ENEMIES_AT_ONCE)
      throw new TuningError(
        `stages[${index + 1}] can have ${alive} enemies at once, and a server plays at most ${MAX_ENEMIES_AT_ONCE}`,
      );
    if (until.type === "kills") alive -= until.count;
  });
  return level;
}

/** A level can change the rules, so no check of its file can bound how many shots its enemies will have in the air. */
export function isOverloaded({ enemies, volleys, hitboxes, seekers }: WorldView): boolean {
  const shots = volleys.reduce((sum, { count }) => sum + count, 0);
  return enemies.length + shots + hitboxes.length + seekers.length > MAX_THINGS_IN_PLAY;
}

/** The tempo that an entry asks for, or undefined if it leaves that to the mode. */
export function customTempo(mode: Mode, { level, bpm, song, beatsPerBar }: RunOptions): Tempo | undefined {
  if ((bpm ?? song ?? beatsPerBar) === undefined) return undefined;
  return changeTempo(modeOf(level ?? mode).tempo, { bpm, beats: song?.beats, beatsPerBar });
}

/** The loadout that an entry asks for, or undefined if that is the default. */
export function customLoadout(asked: Partial<Loadout>): Loadout | undefined {
  const usual = CATALOG.defaultLoadout;
  const { hero = usual.hero, weapon = usual.weapon } = asked;
  return hero === usual.hero && weapon === usual.weapon ? undefined : { hero, weapon };
}
