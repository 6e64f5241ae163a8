import { musicIds } from "../generated/ids.ts";
import { layoutOfLevel } from "../shared/levels/level-layout.ts";
import { enemiesOfAction } from "../shared/levels/level-mode.ts";
import { MAX_LEVEL_ENEMIES, type Level } from "../shared/levels/level.ts";
import type { Difficulty } from "../shared/protocol/names.ts";
import type { RunSpec } from "../shared/protocol/run-spec.ts";
import type { WorldView } from "../shared/protocol/view.ts";
import { orDamaged, RecordingError } from "../shared/replay/error.ts";
import type { RecordedSpec } from "../shared/replay/setup.ts";
import { usableRules } from "../shared/replay/usable-rules.ts";
import { flattenRules } from "../shared/rules/flatten.ts";
import type { Overlay, Rules } from "../shared/rules/rules.ts";
import { rule } from "../shared/rules/spec.ts";
import { ABILITIES, ENEMIES, HEROES, MODES, MOVE_TYPES, settingsOf, WEAPONS } from "./catalog.ts";
import { resolveRules, ruleBookWith } from "./rules.ts";

// Matches a recording, which may come from any version or from anybody, with this version's content.

const MAX_PX = rule(0, "px", "").max;

type Known = { find(id: string): unknown };

const among = (ids: readonly string[]): Known => ({ find: (id) => ids.includes(id) });
const KNOWN_MOVES: Known = { find: (id) => id === "shoot" || MOVE_TYPES.has(id) };

/** Calls `list`, which names each id that is needed. Throws a `RecordingError` with the ids that are not known. */
function requireContent(list: (need: (known: Known, id: string | undefined) => void) => void): void {
  const missing: string[] = [];
  list((known, id) => {
    if (id !== undefined && !known.find(id)) missing.push(id);
  });
  if (missing.length > 0) throw RecordingError.lacking(missing);
}

/** The stage is built from a level's layout, so an absurd one must not reach it. */
function checkLevelSize(level: Level, rules: Rules, enemies: number): void {
  const coordinates = Object.values(flattenRules<number | string>(layoutOfLevel(level, rules)));
  if (enemies > MAX_LEVEL_ENEMIES || coordinates.some((px) => typeof px === "number" && Math.abs(px) > 2 * MAX_PX))
    throw new RecordingError("damaged");
}

/** An ability that was added after a run was played must not be offered when the run is simulated again. */
function withoutNewAbilities({ abilities }: RecordedSpec["rules"]): Overlay {
  const added = ABILITIES.ids.filter((id) => !Object.hasOwn(Object(abilities) as object, id));
  return { abilities: Object.fromEntries(added.map((id) => [id, { weight: 0 }])) };
}

/** Rules that close exploits or add to a released mode, at the values that play as the game did before it had them. */
const BEFORE_FIXES: Overlay = {
  anchor: { restBeats: 0 },
  expedition: { lastChapter: 1 },
  growth: { finds: 0 },
  hero: { dash: { tiredBeats: 0 }, jump: { recoveryMs: 0 } },
  survival: { edgeBeats: 0, waveWarningBeats: 0 },
};

/**
 * The spec that a recording was played with. Its rules are clamped to this version's limits, and a rule that it lacks
 * has this version's default, unless it is in `BEFORE_FIXES`. Format 1 holds no level, so it gets its mode's. Throws a `RecordingError`.
 */
export function specOfRecording(recorded: RecordedSpec, difficulty: Difficulty): RunSpec {
  const level = recorded.level ?? MODES.find(recorded.mode)?.level;
  const enemies = level?.stages.flatMap(({ actions = [] }) => actions.flatMap(enemiesOfAction)) ?? [];
  requireContent((need) => {
    if (level) need(among(settingsOf(level.view)), level.setting);
    else need(MODES, recorded.mode);
    for (const theme of [level?.music, level?.bossMusic]) need(among(musicIds), theme);
    for (const kind of enemies) need(ENEMIES, kind);
    for (const { hero, weapon } of Object.values(recorded.loadouts ?? {})) {
      need(HEROES, hero);
      need(WEAPONS, weapon);
    }
  });
  return orDamaged(() => {
    const defaults = resolveRules(level ?? recorded.mode, difficulty, [withoutNewAbilities(recorded.rules)]);
    const rules = usableRules(ruleBookWith(level), recorded.rules, BEFORE_FIXES, defaults) as unknown as Rules;
    if (level) checkLevelSize(level, rules, enemies.length);
    return { ...recorded, level, rules };
  });
}

/** Throws a `RecordingError` if a recorded view shows content that this version lacks. */
export function checkContentOfView({
  heroes,
  enemies,
  warnings,
  hitboxes,
  volleys,
  seekers,
  room,
  weaponFind,
}: WorldView): void {
  requireContent((need) => {
    for (const { kind, weapon, build } of heroes) {
      need(HEROES, kind);
      need(WEAPONS, weapon);
      for (const ability of build?.abilities ?? []) need(ABILITIES, ability);
      for (const { ability } of build?.offers ?? []) need(ABILITIES, ability);
    }
    need(WEAPONS, weaponFind?.weapon);
    for (const list of [enemies, warnings]) for (const { kind } of list) need(ENEMIES, kind);
    for (const list of [hitboxes, volleys, seekers]) for (const { move } of list) need(KNOWN_MOVES, move);
    for (const { ability } of room?.altars ?? []) need(ABILITIES, ability);
    for (const stop of room?.stops ?? []) for (const kind of stop.enemies) need(ENEMIES, kind);
  });
}
