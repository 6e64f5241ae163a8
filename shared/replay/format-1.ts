/**
 * Reads format 1, which c52e60d wrote, by converting its JSON to format 2's. This module is frozen. It states what
 * format 1 left implicit, and imports nothing, so no change to the game can change what an old recording means.
 */

type Stored = Readonly<Record<string, unknown>>;

const MODES = ["level1", "survival", "expedition"];
const LONG_AGO = -10_000;

/** Format 1 knows its parts by their position. */
export const partNameAt = (index: number): string => ["run", "setup", "inputs", "marks"][index] ?? "frames";

/** Throws if the run's part or the setup's is not of format 1. */
export function upgradeSetup(run: unknown, setup: unknown): unknown {
  const { mode } = run as Stored;
  if (!MODES.includes(mode as string)) throw new TypeError("Format 1 has no such mode");
  const { simulation, seed, heroIds, rules, ...rest } = setup as Stored;
  return {
    ...rest,
    // Unreleased builds wrote format 1 under the number of the first simulation that writes format 2.
    simulation: simulation === "3" ? "3_format1" : simulation,
    spec: { mode, rules, seed, heroIds },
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

const renamed = (stored: unknown): Stored =>
  Object.fromEntries(Object.entries(stored as Stored).map(([key, value]) => [RENAMED.get(key) ?? key, value]));

/** The phase in which each of Level 1's minions is strong. The earliest recordings do not store it. */
const BORN = new Map([
  ["melee", "past"],
  ["ranged", "future"],
]);

/** What the earliest recordings, which had only Level 1, show for the fields that they lack. */
const DEFAULTS: Readonly<Record<string, (entity: Stored) => Stored>> = {
  heroes: () => ({
    ...{ power: 1, speed: 0, shots: 1, magazine: 0 },
    ...{ shield: 0, priorDashBeat: LONG_AGO, forgivenBeat: LONG_AGO, gold: 0, traits: 0 },
  }),
  enemies: ({ kind }) => ({
    ...{ variant: "plain", size: 1, born: BORN.get(kind as string) },
    ...{ burnTick: LONG_AGO, chillTick: LONG_AGO, frozenTick: LONG_AGO },
  }),
  hitboxes: () => ({}),
  volleys: () => ({ lingerTicks: 0 }),
  seekers: () => ({}),
  warnings: ({ kind }) => ({ radius: 0, born: BORN.get(kind as string) }),
  pickups: () => ({ value: 0 }),
};

/** Converts one frame's view. Throws if it is not one. */
export function upgradeView(stored: unknown): unknown {
  const view = renamed(stored);
  const lists = Object.entries(DEFAULTS).map(([name, defaultsOf]): [string, unknown] => [
    name,
    (view[name] as Stored[] | undefined)?.map((entity) => ({ ...defaultsOf(entity), ...renamed(entity) })),
  ]);
  return { ...view, ...Object.fromEntries(lists), visit: view.visit && renamed(view.visit) };
}
