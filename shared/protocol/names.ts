import { ABILITIES } from "./growth.ts";

/** The game's closed vocabularies. Each list gives both the type and the values that input is checked against. */

/** The modes that the commands and the lobby offer. */
export const MODES = ["level1", "survival", "expedition"] as const;
export const RUN_MODES = [...MODES, "tutorial"] as const;
export type Mode = (typeof MODES)[number];
export type RunMode = (typeof RUN_MODES)[number];

export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const OUTCOMES = ["won", "lost", "timeout"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const PERSONAS = ["novice", "average", "skilled", "expert"] as const;
export type PersonaName = (typeof PERSONAS)[number];

/** Each takes one thing away from a bot, to measure what that thing is worth. */
export const RESTRICTIONS = [
  ...(["masher", "offbeat", "phase-blind", "no-anchor", "gun-only", "no-dash"] as const),
  ...(["no-links", "attack-only", "survival-only", "speed-only"] as const),
] as const;
export type Restriction = (typeof RESTRICTIONS)[number];

export const PHASES = ["past", "future"] as const;
export type Phase = (typeof PHASES)[number];

export const STRENGTHS = ["strong", "weak", "boss"] as const;
export type Strength = (typeof STRENGTHS)[number];

export const GRADES = ["perfect", "good", "miss"] as const;
export type Grade = (typeof GRADES)[number];

/** The buttons that are graded. Jump is not. */
export const ACTIONS = ["strike", "shoot", "slam", "dash", "anchor"] as const;
export type Action = (typeof ACTIONS)[number];

export const HERO_ATTACKS = ["strike1", "strike2", "strike3", "slam", "shoot"] as const;
export type HeroAttack = (typeof HERO_ATTACKS)[number];

/** What a hero is seen and heard to do. `fizzle` is a press whose action was not ready. */
export const HERO_ACTS = [...HERO_ATTACKS, "dash", "jump", "overheat", "reload", "jam", "fizzle"] as const;
export type HeroAct = (typeof HERO_ACTS)[number];

export const LEVEL1_KINDS = ["melee", "ranged", "boss"] as const;
export const ELITE_KINDS = ["stalker", "herald"] as const;
/** A `bell` is a turret that tolls a Ring. */
export const LESSER_KINDS = ["hound", "flyer", "turret", "bell", ...ELITE_KINDS] as const;
export const EXPEDITION_KINDS = [...LESSER_KINDS, "warden"] as const;
export const ENEMY_KINDS = [...LEVEL1_KINDS, "chaser", ...EXPEDITION_KINDS] as const;
export type LesserKind = (typeof LESSER_KINDS)[number];
export type ExpeditionKind = (typeof EXPEDITION_KINDS)[number];
export type Level1Kind = (typeof LEVEL1_KINDS)[number];
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export const isElite = (kind: EnemyKind): boolean => ELITE_KINDS.some((elite) => elite === kind);

/** Only chasers are other than plain, or have an affix. */
export const VARIANTS = ["plain", "black", "red", "green"] as const;
export const AFFIXES = ["rending", "warded", "sowing"] as const;
export type Variant = (typeof VARIANTS)[number];
export type Affix = (typeof AFFIXES)[number];

export const ENEMY_STATES = [
  ...(["entry", "patrol", "chase", "hold", "retreat", "escape"] as const),
  ...(["dormant", "leap", "fight", "dash", "cast", "stagger"] as const),
] as const;
export type EnemyState = (typeof ENEMY_STATES)[number];

/** `swing` is the melee minion's and `bolt` the ranged minion's. The rest are the boss's. */
const LEVEL1_BLOWS = ["swing", "combo1", "combo2", "combo3", "thrust"] as const;
export const LEVEL1_SHOTS = ["bolt", "stream", "wave", "twoWay"] as const;
/** A chaser's blow is named for its variant, in the order of `VARIANTS`, unless it is Rending or a champion. */
const CHASER_BLOWS = ["claw", "crush", "maul", "dart", "rend", "stomp"] as const;
export const WARDEN_MOVES = ["rain", "volley", "seeker", "lunge", "ring", "beam"] as const;
/** `swipe` is a hound's, and `geyser` a room's own. */
export const MELEE_MOVES = [...LEVEL1_BLOWS, ...CHASER_BLOWS, "lunge", "beam", "swipe", "geyser"] as const;
/** `seed` is a Sowing chaser's lingering shot. */
export const SHOT_MOVES = [...LEVEL1_SHOTS, "seed", "rain", "volley", "ring"] as const;
export const EXPEDITION_MOVES = [...WARDEN_MOVES, "swipe", "geyser"] as const;
export type ExpeditionMove = (typeof EXPEDITION_MOVES)[number];
export type WardenMove = (typeof WARDEN_MOVES)[number];
export type Level1Blow = (typeof LEVEL1_BLOWS)[number];
export type Level1Shot = (typeof LEVEL1_SHOTS)[number];
export type Level1Move = Level1Blow | Level1Shot;
export const ENEMY_MOVES = [...MELEE_MOVES, ...SHOT_MOVES, "seeker"] as const;
export type MeleeMove = (typeof MELEE_MOVES)[number];
export type ShotMove = (typeof SHOT_MOVES)[number];
export type EnemyMove = (typeof ENEMY_MOVES)[number];

export const ENEMY_ACTS = ["none", "tell", "breather", ...ENEMY_MOVES] as const;
export type EnemyAct = (typeof ENEMY_ACTS)[number];

export const HIT_MOVES = [...HERO_ATTACKS, "unison", ...ABILITIES, ...ENEMY_MOVES] as const;
export type HitMove = (typeof HIT_MOVES)[number];

export const ANCHOR_CAUSES = ["periodic", "boss"] as const;
export type AnchorCause = (typeof ANCHOR_CAUSES)[number];

export const GATE_STATES = ["sealed", "open", "locked"] as const;
export type GateState = (typeof GATE_STATES)[number];

export const LEVEL1_GOALS = ["firstMinion", "rangedMinion", "reinforcements", "gate", "boss"] as const;
/** In teaching order. */
export const LESSONS = [
  "move",
  "jump",
  "strike",
  "dash",
  "hitStrong",
  "loseAnchor",
  "hitWeak",
  "holdAnchor",
  "slam",
  "shoot",
  "reload",
  "spar",
] as const;
/** In `survive`, `done` counts the rounds behind the party and `total` all of them. */
const SURVIVAL_GOALS = ["survive", "upgrade"] as const;
/** `clear` counts a room's enemies, and `warden` the stages behind the party. `upgrade` counts the route's fights. */
export const EXPEDITION_GOALS = ["advance", "clear", "collect", "boon", "door", "warden"] as const;
export const GOALS = [...LEVEL1_GOALS, ...LESSONS, ...SURVIVAL_GOALS, ...EXPEDITION_GOALS] as const;
export type Lesson = (typeof LESSONS)[number];
export type GoalId = (typeof GOALS)[number];

export const MAX_HEROES = 4;
/** Seats count from 0 and heroes from 1. Every other id in a run is above `MAX_HEROES`. */
export const heroIdOfSeat = (seat: number): number => seat + 1;
export const isHeroId = (id: number): boolean => id <= MAX_HEROES;
