// What a user's bot, or a program on `env`, is given and may answer. The package exports this file as
// `anchor-game/bot`, so it imports nothing. Lengths are in whole px: x runs right, y down the screen, and z up from
// the ground. Times are in whole ms.

/** A bot module's default export. It is called once for each hero in each run, and may be async. */
export type BotFactory = (setup: { rules: Rules; heroId: number }) => Bot | Promise<Bot>;

export interface Bot {
  /** Called on every tick, 60 times for each second of play. */
  act(observation: Observation): Input;
  /**
   * Called four times a second in an upgrade step, until the hero is ready. Returning nothing, or a choice that the game
   * refuses, makes it ready. A bot with no `choose` buys nothing.
   */
  choose?(observation: Observation & { shop: Shop }): Choice | null | undefined;
}

/** The rules in force, as `anchor-game rules --json` prints them. A path such as `rules.hero.slam.cost` ends in a number. */
export interface Rules {
  readonly [name: string]: number & Rules;
}

export type Action = "strike" | "shoot" | "slam" | "dash" | "anchor";

/** The controls for one tick. `{}` stands still. */
export interface Input {
  /** The way to run or dash. A vector longer than 1 is shortened. */
  moveX?: number;
  moveY?: number;
  /** The way to strike or shoot, of any length. Without it, attacks go to the nearest enemy. */
  aimX?: number;
  aimY?: number;
  /** Holds Shoot down, which fires a weaker burst on every beat. */
  firing?: boolean;
  jump?: boolean;
  /** Up to four graded presses. Each is made now, or at the song time `atMs`, up to 100 ms ago. */
  presses?: (Action | { action: Action; atMs?: number })[];
}

export type Attribute = "damage" | "fireRate" | "maxHp" | "regeneration" | "speed";

export type Choice =
  | { type: "upgrade"; attribute: Attribute }
  | { type: "buy"; ability: string }
  | { type: "reroll" }
  | { type: "lock"; ability: string; locked?: boolean }
  | { type: "reallocate"; multipliers: Record<Attribute, number> }
  | { type: "ready"; ready?: boolean };

/** What a player's screen shows. It is plain JSON, and the bot's own copy. Its lists hold only what is on screen. */
export interface Observation {
  tick: number;
  /** Song time. */
  timeMs: number;
  beat: Beat;
  /** Set from the announcement of a new tempo until its first beat. `beat` allows for it already. */
  tempoChange: TempoChange | null;
  phase: "past" | "future";
  /** Set from an anchor's announcement until its beat has gone by. Unless somebody holds it, the phase flips. */
  anchor: Anchor | null;
  /** `place` is set if the goal is to get there. */
  goal: { id: string; done: number; total: number; place?: Point & { z: number } };
  hero: Hero;
  allies: Ally[];
  enemies: Enemy[];
  /** Enemies' shots. */
  shots: Shot[];
  rings: Ring[];
  hitboxes: Hitbox[];
  /** Set while notes of a call have been drummed whose attacks have yet to land. Jump a low one, and dash any other. */
  call?: { inMs: number; isLow: boolean }[];
  warnings: SpawnWarning[];
  pickups: Pickup[];
  /** Set while a weapon lies on the screen. A hero who rests on it for three beats takes it in exchange for its own. */
  weaponFind?: Point & { weapon: string };
  /** The arrows at the screen's edge. */
  pointers: Pointer[];
  /** Where a hero can stand. In a side view, `top` equals `bottom`. */
  bounds: Rect;
  /** A closed barrier is cover too. */
  cover: Rect[];
  /** Set in a top view that has height. Heroes jump up on to ledges, and a pit's edge holds only one who walks. */
  relief?: { ledges: (Rect & { z: number })[]; pits: Rect[] };
  /** Set in a side view that has more than plain ground. */
  platforms?: Platform[];
  pits?: { left: number; right: number }[];
  /** Set in a level that has hazards: those that are running, and the time to each one's next strike. */
  hazards?: (Rect & { move: string; z: number; inMs: number })[];
  /** Set in a level that has breakables: the enemies that can be hurt only in the Past, and the rubble that is there now. */
  breakableIds?: number[];
  rubble?: Rect[];
  /** Set in a level with ground that carries whoever stands on it. Each speed is this beat's, in px per second. */
  currents?: (Rect & { z: number; speedX: number; speedY: number })[];
  gate: { x: number; state: "sealed" | "open" | "locked" } | null;
  /** Set in a mode with rounds. */
  round: { number: number; leftMs: number } | null;
  /** Set while a wave is announced. It starts as the next anchor falls due, and most of its chasers are born in `era`. */
  wave?: { era: "past" | "future"; size: number; inMs: number };
  /** Set in a mode with rooms. */
  room: Room | null;
  /** Set during an upgrade step. */
  shop: Shop | null;
}

export interface Point {
  x: number;
  y: number;
}

export interface Rect {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A floor at the height `z`, which for a lift is where it is now. A solid one is a block from the ground up. */
export interface Platform {
  left: number;
  right: number;
  z: number;
  isSolid: boolean;
  /** False while it shows only as an outline. It follows the phase a beat or two after a flip. */
  isThere: boolean;
  /** It stands, or if it is a lift it runs, only in this era. */
  era: "past" | "future" | null;
  /** For a lift, the height of the top of its travel. */
  topZ?: number;
}

/** A strong enemy takes less damage and deals more. A boss is neither strong nor weak. */
export type Strength = "strong" | "weak" | "boss";

export interface Beat {
  /** The latest beat, from 0. Input counts from half a beat before the second bar. */
  index: number;
  /** Its place in the bar, from 0. */
  inBar: number;
  /** Whether it fell in this tick, so that a press now is within 17 ms of it. */
  isNow: boolean;
  sinceMs: number;
  nextInMs: number;
}

export interface TempoChange {
  bpm: number;
  inMs: number;
}

export interface Anchor {
  /** The time to its beat, which is negative once that has passed. */
  inMs: number;
  /** Whether its beat fell in this tick, so that pressing `anchor` now holds it. */
  isNow: boolean;
  isHeld: boolean;
  cause: "periodic" | "boss";
}

export interface Hero extends Point {
  id: number;
  z: number;
  /** The way that it faces, as a unit vector. */
  faceX: number;
  faceY: number;
  /** At 0 it is down. */
  hp: number;
  maxHp: number;
  shield: number;
  energy: number;
  groove: number;
  /** At 0 the gun is overheated. */
  ammo: number;
  /** While it is overheated, the time to the beat on which `shoot` reloads it. */
  reloadInMs: number | null;
  canSlam: boolean;
  /** Whether a dash on the nearest beat is off its cooldown. */
  canDash: boolean;
  isDashing: boolean;
  /** Its hero's id, such as `keeper`. Its own figures are in `rules.heroes[kind]`. */
  kind: string;
  /** The field that it has dropped, while that lasts. An enemy's `strength` already allows for fields. */
  field?: Point & { radius: number; phase: "past" | "future"; endsInMs: number };
  isStunned: boolean;
  /** In px per second. */
  speed: number;
  strikeReach: number;
  gunRange: number;
  /** Set unless it carries the default weapon. docs/weapons.md lists the keys of each weapon's `state`. */
  weapon?: { id: string; state: Record<string, number> | null };
  gold: number;
  abilities: string[];
}

export interface Ally {
  id: number;
  hp: number;
  maxHp: number;
  /** Null while it is off screen. */
  position: Point | null;
}

export interface Enemy extends Point {
  id: number;
  /** Its size and speed are in `rules.enemies[kind]`. */
  kind: string;
  hp: number;
  maxHp: number;
  strength: Strength;
  /** These are left out where they do not apply: `z`, for one on the ground. */
  z?: number;
  isChampion?: true;
  variant?: string;
  affix?: string;
  /** The move that it is about to make, the time to that move's beat, and the way that it faces. */
  windUp?: { move: string; inMs: number; dirX: number; dirY: number };
  status?: EnemyStatus[];
  /** For a linked one: its partner, and while it is down the time to the last beat on which to fell that partner. */
  link?: { partnerId: number; risesInMs: number | null };
  /** For one with a guard: whether it blocks now, and the time to its next open beat, or null if it has none. */
  guard?: { isShut: boolean; opensInMs: number | null };
}

export type EnemyStatus = "asleep" | "casting" | "staggered" | "invulnerable" | "burning" | "chilled" | "frozen";

export interface Shot extends Point {
  move: string;
  /** In px per second. */
  vx: number;
  vy: number;
  radius: number;
  /** A hero whose `z` is above this has jumped it. Null for a homing shot, which cannot be jumped. */
  height: number | null;
  /** Set while it waits at the muzzle, to the time until it leaves. */
  waitMs?: number;
}

/** A wave that spreads from (x, y), and under cover too. */
export interface Ring extends Point {
  move: string;
  radius: number;
  /** In px per second. */
  speed: number;
  height: number;
}

/** The mark of a blow on the ground. A `box` runs `reach` from (x, y) along its direction. A `ring` has radius `reach`. */
export interface Hitbox extends Point {
  move: string;
  strength: Strength;
  shape: "box" | "ring";
  dirX: number;
  dirY: number;
  reach: number;
  halfWidth: number;
  height: number;
  /** The time to the beat on which it falls. It connects as that beat's Good window closes, so this may be negative. */
  inMs: number;
}

/** The mark of where an enemy, or a group within `radius`, is about to appear. */
export interface SpawnWarning extends Point {
  kind: string;
  radius: number;
  inMs: number;
}

/** A flower heals, and a shard is gold. */
export interface Pickup extends Point {
  kind: "flower" | "shard";
}

/** The direction of something off screen, as a unit vector. A crowd has no pointers. */
export interface Pointer {
  to: "enemy" | "champion" | "warning" | "ally" | "gate" | "door";
  dirX: number;
  dirY: number;
}

export type RoomKind = "minion" | "elite" | "event" | "scenery" | "boss";

export interface Room {
  kind: RoomKind;
  /** In `survey`, the fight waits until a hero leaves the entrance or hurts a turret. */
  state: "survey" | "fight" | "loot" | "rest" | "open" | "leaving";
  /** The boss's stage, from 1. It is 0 until that fight. */
  stage: number;
  /** Doors and what their signs say, except during a fight. Standing at one chooses it, once the room is `open`. */
  doors: (Point & { kind: RoomKind; isBranch: boolean; enemies: string[]; boons: string[] })[];
  altars: (Point & { boon: string; ability: string | null })[];
  /** Grates, which erupt as hitboxes. */
  hazards: Rect[];
}

export interface Shop {
  isReady: boolean;
  offers: { ability: string; group: string; price: number; isLocked: boolean }[];
  /** An upgrade that would have no effect is left out. `level` counts those bought so far. */
  upgrades: { attribute: Attribute; level: number; price: number }[];
  rerollPrice: number;
  multipliers: Record<Attribute, number>;
  mayReallocate: boolean;
}
