/**
 * Reads format 1, which c52e60d wrote, by converting its JSON to format 2's. This module is frozen. It states what
 * format 1 left implicit, and imports nothing, so no change to the game can change what an old recording means.
 */

type Stored = Readonly<Record<string, unknown>>;

const MODES = ["level1", "survival", "expedition"];
const TEMPO = { bpm: 120, beatsPerBar: 4 };
const LOADOUT = { hero: "wanderer", weapon: "burst" };
const LONG_AGO = -10_000;

/** Format 1 identifies its parts by their position. */
export const partNameAt = (index: number): string => ["run", "setup", "inputs", "marks"][index] ?? "frames";

/** Converts the setup, which took its mode from the run's part. Throws if the parts are not of format 1. */
export function upgradeSetup(run: unknown, setup: unknown): unknown {
  const { mode } = run as Stored;
  if (!MODES.includes(mode as string)) throw new TypeError("Format 1 has no such mode");
  const { simulation, seed, heroIds, rules, ...rest } = setup as Stored;
  return {
    ...rest,
    // Unreleased builds wrote format 1 under the number of the first simulation that writes format 2.
    simulation: simulation === "3" ? "3_format1" : simulation,
    spec: { mode, rules, tempo: TEMPO, seed, heroIds, loadouts: { 1: LOADOUT, 2: LOADOUT, 3: LOADOUT, 4: LOADOUT } },
  };
}

/** The fields that format 2 stores under another name. */
const RENAMED = new Map([
  ["blows", "hitboxes"],
  ["harm", "damageSpec"],
  ["leg", "segment"],
  ["rest", "upgradeStep"],
  ["untouchableTick", "invulnerableTick"],
  ["blessed", "boonTakers"],
]);

/** Also drops a hero's `traits`, which `modifiers` replaces. */
function renamed(stored: unknown): Stored {
  const copy: Record<string, unknown> = {};
  for (const key in stored as Stored) if (key !== "traits") copy[RENAMED.get(key) ?? key] = (stored as Stored)[key];
  return copy;
}

/** The phase in which each of Level 1's minions is strong. The earliest recordings do not store it. */
const BORN = new Map<unknown, string>([
  ["melee", "past"],
  ["ranged", "future"],
]);

/** The rule, in an enemy's own group, that says how much further off it can be struck. */
const BULK_RULES = new Map<unknown, string>([
  ["boss", "bulk"],
  ["warden", "radius"],
]);

const VOLLEY_SHAPES = new Map<unknown, string>([
  ["ring", "ring"],
  ["twoWay", "bothWays"],
]);

/** The recorded rule at a path, or 0. */
function ruleAt(rules: Stored, ...path: unknown[]): number {
  const value = path.reduce((group, key) => (group as Stored | undefined)?.[String(key)], rules);
  return typeof value === "number" ? value : 0;
}

function upgradeHero(hero: Stored, rules: Stored): Stored {
  const build = hero.build as { readonly abilities: readonly string[] } | undefined;
  const has = (ability: string): boolean => build?.abilities.includes(ability) ?? false;
  const effect = (ability: string, rule: string, without: number): number =>
    has(ability) ? ruleAt(rules, "abilities", ability, rule) : without;
  return {
    // The earliest recordings, which had only Level 1, lack the fields above `...hero`.
    power: 1,
    speed: ruleAt(rules, "hero", "speed"),
    shots: 1,
    magazine: ruleAt(rules, "hero", "gun", "magazine"),
    shield: 0,
    priorDashBeat: LONG_AGO,
    forgivenBeat: LONG_AGO,
    gold: 0,
    ...hero,
    kind: LOADOUT.hero,
    weapon: LOADOUT.weapon,
    stats: rules.hero,
    minHp: 0,
    meleeHitBeat: LONG_AGO,
    build: build && { ...build, discount: effect("haggler", "discount", 0) },
    modifiers: {
      strikeReach: effect("wideArc", "reach", 1),
      strikesAllRound: has("wideArc"),
      airTime: effect("updraft", "airTime", 1),
      hasSecondDash: has("doubleDash"),
      pierces: effect("pierce", "enemies", 0),
      recoil: effect("recoilDrive", "thrust", 0),
      mostRecoil: effect("recoilDrive", "most", 0),
      grooveBonus: effect("metronome", "bonus", 0),
      forgiveBeats: effect("metronome", "everyBeats", 0),
      gradesHalfBeats: has("syncopation"),
      halfBeatPower: effect("syncopation", "power", 1),
    },
  };
}

/** For each list of the view, adds the fields that an entity lacks in format 1. */
const UPGRADES: Readonly<Record<string, (entity: Stored, rules: Stored) => Stored>> = {
  heroes: upgradeHero,
  enemies: (enemy, rules) => ({
    variant: "plain",
    size: 1,
    born: BORN.get(enemy.kind),
    burnTick: LONG_AGO,
    chillTick: LONG_AGO,
    frozenTick: LONG_AGO,
    radius: ruleAt(rules, "enemies", enemy.kind, "radius"),
    height: ruleAt(rules, "enemies", enemy.kind, "height"),
    bulk: ruleAt(rules, "enemies", enemy.kind, BULK_RULES.get(enemy.kind)),
    ...enemy,
  }),
  hitboxes: (hitbox) => hitbox,
  // Only prediction reads `pierces`. Playback sees which shots are spent.
  volleys: (volley) => ({ lingerTicks: 0, pierces: 0, shape: VOLLEY_SHAPES.get(volley.move) ?? "shots", ...volley }),
  seekers: (seeker, rules) => ({
    move: "seeker",
    speed: ruleAt(rules, "attacks", "seeker", "speed"),
    radius: ruleAt(rules, "attacks", "seeker", "radius"),
    turnRate: ruleAt(rules, "attacks", "seeker", "turnRate"),
    ...seeker,
  }),
  warnings: (warning) => ({ radius: 0, born: BORN.get(warning.kind), ...warning }),
  pickups: (pickup) => ({ value: 0, ...pickup }),
};

/** An entity that a frame leaves unchanged is the same object as in the frame before, so it is converted once. */
const converted = new WeakMap<Stored, Stored>();

/** Converts one frame's view, given the recording's own rules. Throws if it is not a view. */
export function upgradeView(stored: unknown, rules: Stored): unknown {
  const view = renamed(stored);
  const lists = Object.entries(UPGRADES).map(([name, upgrade]): [string, unknown] => [
    name,
    (view[name] as Stored[] | undefined)?.map((entity) => {
      const upgraded = converted.get(entity) ?? upgrade(renamed(entity), rules);
      converted.set(entity, upgraded);
      return upgraded;
    }),
  ]);
  return { ...view, ...Object.fromEntries(lists), visit: view.visit && renamed(view.visit) };
}
