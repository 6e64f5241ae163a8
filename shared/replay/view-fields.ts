import type { HeroStats } from "../hero/stats.ts";
import type { EnemyView, HeroView } from "../protocol/actors.ts";
import type { DamageSpec } from "../protocol/attacks.ts";
import type { Point, Rect } from "../protocol/space.ts";
import type { WorldView } from "../protocol/view.ts";

/** A value that is recorded whole: a scalar, a table of numbers by an open key, or a hero's rules. */
type Leaf = number | string | boolean | { readonly [key: string]: number | undefined } | HeroStats;

type FieldOf<Value, Owner> = [Value] extends [Leaf]
  ? true | ((owner: Owner) => boolean)
  : [Value] extends [readonly (infer Item)[]]
    ? FieldOf<Item, never>
    : AllFields<Value>;

/** A `FieldFilter` that names every field of a type, and no other. */
type AllFields<View> = { readonly [Key in keyof View]-?: FieldOf<NonNullable<View[Key]>, View> };

const all = <const Key extends string>(...keys: Key[]): Record<Key, true> =>
  Object.fromEntries(keys.map((key) => [key, true])) as Record<Key, true>;

const point: AllFields<Point> = all("x", "y");
const rect: AllFields<Rect> = all("left", "right", "top", "bottom");
const actor = all("id", "x", "y", "z", "floorZ", "faceX", "faceY", "hp", "maxHp");
const damageSpec: AllFields<DamageSpec> = all("damage", "share", "interrupts", "knockback");

/** Playback computes the position of an enemy that follows a segment. */
const hasNoSegment = ({ segment }: EnemyView): boolean => !segment;

/**
 * The fields that a recording's frames hold. Anything else in the simulation's state stays out of the file. This fails
 * to compile when the view gains a field. Add it here, and give older recordings a default in `decode-view.ts` unless
 * it may be undefined. The names are part of the file format, so a renamed field needs converting there too.
 */
export const VIEW_FIELDS: AllFields<WorldView> = {
  ...all("mode", "tick", "phase", "flipTick", "outcome"),
  timingPoints: all("beat", "bpm"),
  anchor: { ...point, ...all("cause", "announcedTick", "dueTick", "held") },
  heroes: {
    ...actor,
    ...all("tick", "energy", "groove", "chain", "attack", "attackTick", "dashTick", "dashBeat", "jumpTick"),
    ...all("stunTick", "slideX", "slideY", "gradedAttackBeat", "gradedDashBeat", "gradedAnchorBeat"),
    ...all("weaponState", "ammo", "firedTick", "coolBeat", "reloadBeat", "graceTick", "reviveTicks"),
    ...all("power", "speed", "shots", "magazine", "shield", "priorDashBeat", "forgivenBeat", "gold", "counters"),
    ...all("kind", "weapon", "minHp", "meleeHitBeat", "cooldowns", "groundX"),
    parryEndTick: true,
    eraField: all("x", "y", "z", "phase", "radius", "startTick", "endTick"),
    stats: true,
    modifiers: {
      ...all("strikeReach", "strikesAllRound", "airTime", "hasSecondDash", "pierces", "recoil", "mostRecoil"),
      ...all("grooveBonus", "forgiveBeats", "gradesHalfBeats", "halfBeatPower"),
      ...all("halfBeatMs", "groovePerPress"),
      parry: all("damage", "staggerBeats", "energy", "airFactor"),
      shelter: all("range", "damage"),
      field: all("cost", "radius", "beats", "windBeats"),
    },
    build: {
      ...all("levels", "multipliers", "abilities", "rerolls", "mayReallocate", "ready", "discount"),
      offers: all("ability", "locked"),
    },
  },
  enemies: {
    ...actor,
    x: hasNoSegment,
    y: hasNoSegment,
    segment: { ...point, ...all("toX", "toY", "startTick", "endTick") },
    ...all("kind", "variant", "affix", "born", "fieldPhase", "size", "state", "stateTick", "stateEndTick"),
    ...all("act", "actTick", "actEndTick", "lastMove", "lastMoveTick"),
    ...all("invulnerableTick", "burnTick", "chillTick", "frozenTick", "radius", "height", "bulk"),
  },
  links: all("firstId", "secondId", "downId", "lastBeat"),
  hitboxes: {
    ...all("id", "x", "y", "source", "move", "strength", "shape", "dirX", "dirY", "reach", "halfWidth", "height"),
    ...all("z", "startTick", "landTick", "cancelTick"),
    damageSpec,
  },
  volleys: {
    ...all("id", "x", "y", "z", "source", "move", "strength", "ability", "spent"),
    ...all("dirX", "dirY", "climb", "speed", "range", "lingerTicks", "radius", "halfHeight"),
    ...all("count", "launchTick", "gapTicks", "turnCos", "turnSin", "shape", "pierces"),
    damageSpec,
  },
  seekers: {
    ...all("id", "x", "y", "source", "target", "strength", "dirX", "dirY", "launchTick", "endTick", "dodgedTick"),
    ...all("move", "speed", "radius", "turnRate"),
    damageSpec,
  },
  warnings: all("id", "x", "y", "z", "kind", "born", "radius", "startTick", "spawnTick"),
  pickups: all("id", "x", "y", "kind", "value", "startTick", "endTick"),
  weaponFind: all("x", "y", "weapon", "takerId", "sinceTick", "blockedIds"),
  fields: { ...all("id", "source", "startTick", "endTick"), outline: point },
  calls: { ...all("id", "source", "startBeat"), notes: all("beat", "move", "isLow") },
  round: { ...all("number", "startTick", "endTick"), wave: all("era", "size", "announcedTick", "startTick") },
  upgradeStep: all("startTick", "deadlineTick"),
  room: {
    ...all("kind", "template", "enterTick", "path"),
    entrance: point,
    sight: point,
    hazards: { ...rect, beat: true },
    doors: { ...point, stop: true },
    altars: { ...point, ...all("boon", "ability") },
    stops: all("chapter", "step", "kind", "template", "isBranch", "enemies", "boons"),
  },
  visit: all("state", "stateTick", "stage", "stageTick", "door", "doorTick", "altarTicks", "boonTakers"),
  terrain: {
    ...rect,
    cover: rect,
    relief: { ledges: { ...rect, z: true }, pits: rect },
    features: {
      platforms: all("left", "right", "z", "solid", "era", "rise", "cycleBeats", "offsetBeats"),
      pits: all("left", "right"),
      breakables: all("id", "enemyId", "isBroken"),
      rubble: rect,
      currents: { ...rect, ...all("z", "speedX", "speedY", "pattern", "era", "look") },
      ...all("barriers", "era", "eraTick", "priorEraTicks"),
    },
  },
  gate: all("x", "state", "stateTick", "drawTick"),
  goal: { ...all("id", "done", "total"), place: all("x", "y", "z") },
};

/** The simulation replaces these fields and never changes them in place. The room's schema relies on that too. */
export const IMMUTABLE_FIELDS: ReadonlySet<keyof HeroView | keyof WorldView> = new Set([
  "stats",
  "modifiers",
  "eraField",
  "build",
  "terrain",
  "timingPoints",
] as const);
