/** The game's closed vocabularies. Each list gives both the type and the values that input is checked against. */

/** The id of a level, or of a mode with a director of its own. */
export type Mode = string;

/** The nine steps, from the easiest. Steps 2, 5 and 8 go by their names wherever they are stored or shown. */
export const DIFFICULTIES = ["1", "easy", "3", "4", "normal", "6", "7", "hard", "9"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const NAMED_DIFFICULTIES: readonly Difficulty[] = ["easy", "normal", "hard"];

/** From 1 to 9. */
export const stepOf = (difficulty: Difficulty): number => DIFFICULTIES.indexOf(difficulty) + 1;

/** Every way to write a step, and the same for a message. */
export const DIFFICULTY_KEYS = [...DIFFICULTIES.map((each) => String(stepOf(each))), ...NAMED_DIFFICULTIES];
export const DIFFICULTY_CHOICES = "1 to 9, or easy (2), normal (5) or hard (8)";

/** The step that is given by its name, or by its number as a number or as text. */
export const difficultyOf = (given: unknown): Difficulty | undefined =>
  DIFFICULTIES.find((each) => given === each || given === stepOf(each) || given === String(stepOf(each)));

export const OUTCOMES = ["won", "lost", "timeout"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const PERSONAS = ["novice", "average", "skilled", "expert"] as const;
export type PersonaName = (typeof PERSONAS)[number];

/** What a bot that takes a player's seat may say that it is. `custom` is a user's own. */
export const BOT_NAMES = [...PERSONAS, "custom"] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Each takes one thing away from a bot, to measure what that thing is worth. */
export const RESTRICTIONS = [
  ...(["masher", "offbeat", "phase-blind", "no-anchor", "gun-only", "no-dash"] as const),
  "tempo-blind",
  "call-deaf",
  ...(["no-links", "attack-only", "survival-only", "speed-only"] as const),
  "era-blind",
  "link-blind",
  "break-blind",
  "guard-blind",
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

/**
 * What a hero is seen and heard to do. `fizzle` is a press whose action was not ready. `parry` is an attack turned back,
 * `sheltered` a hit that an ally's shield softened, and `field` the dropping of a field of the other era.
 */
export const HERO_ACTS = [
  ...HERO_ATTACKS,
  ...(["dash", "jump", "overheat", "reload", "jam", "fizzle"] as const),
  ...(["parry", "sheltered", "field"] as const),
] as const;

/** A weapon is made ready for a later beat, and it makes the attack that is its own. Only some weapons do either. */
export const WEAPON_ACTS = ["prime", "release"] as const;

/** `equip` is the taking of a find. */
export type HeroAct = (typeof HERO_ACTS | typeof WEAPON_ACTS)[number] | "equip";

export const ENEMY_STATES = [
  ...(["entry", "patrol", "chase", "hold", "retreat", "escape"] as const),
  ...(["dormant", "leap", "fight", "dash", "cast", "stagger"] as const),
] as const;
export type EnemyState = (typeof ENEMY_STATES)[number];

/** Content brings these ids, so they are open. content/catalog.ts knows the built-in ones. */
export type EnemyKind = string;
export type EnemyMove = string;
/** How one enemy differs from the rest of its kind. The usual variant is `plain`. */
export type Variant = string;
export type Affix = string;
export type GoalId = string;
/** `none`, `tell`, `breather`, or the move that is being wound up. */
export type EnemyAct = string;
/** A hero's attack, `parry`, `unison`, `answer`, an ability's id or an enemy's move. */
export type HitMove = string;

/** Whether an enemy's act is the wind-up of a move. */
export const isWindUp = (act: EnemyAct): boolean => act !== "none" && act !== "tell" && act !== "breather";

export const ANCHOR_CAUSES = ["periodic", "boss"] as const;
export type AnchorCause = (typeof ANCHOR_CAUSES)[number];

export const GATE_STATES = ["sealed", "open", "locked"] as const;
export type GateState = (typeof GATE_STATES)[number];

export const MAX_HEROES = 4;
/** Seats count from 0 and heroes from 1. Every other id in a run is above `MAX_HEROES`. */
export const heroIdOfSeat = (seat: number): number => seat + 1;
export const isHeroId = (id: number): boolean => id <= MAX_HEROES;

/** The form of the id of a mode or of a piece of content. */
export const CONTENT_ID = /^[a-zA-Z][\w-]{0,63}$/;
