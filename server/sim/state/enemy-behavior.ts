import type { Pattern } from "../../../shared/content/attack.ts";
import type { EnemyKind, HeroAttack } from "../../../shared/protocol/names.ts";
import type { Point, Terrain } from "../../../shared/protocol/space.ts";
import type { Run } from "./run.ts";
import type { Enemy, Hero } from "./world.ts";

/** An enemy stands at `floorZ`, which is 0 unless given. So one that is spawned at another enemy shares its floor. */
export interface SpawnPlace extends Point {
  readonly floorZ?: number;
}

export interface SpawnOptions {
  /** It never leaves this. The default is the world's terrain. */
  readonly ground?: Terrain;
  /** If it has an entry walk, it walks in to here. Without a post it starts at rest where it stands. */
  readonly post?: Point;
  /** Factors on its kind's figures. */
  readonly hp?: number;
  readonly attack?: number;
}

/** What one kind of enemy does. It holds no state: whatever an enemy must remember goes in its `memory`, as JSON. */
export interface EnemyBehavior<Memory = unknown> {
  /** Makes one with `addEnemy`. */
  spawn(run: Run, kind: EnemyKind, at: SpawnPlace, options: SpawnOptions): Enemy<Memory>;
  /** Called on each beat of play. */
  decide(run: Run, enemy: Enemy<Memory>, beat: number): void;
  /** Called on each tick, unless the enemy walks by segments, which move it by themselves. */
  move?(run: Run, enemy: Enemy<Memory>): void;
  /** Called once for each press that hits it, with that hero's tick. */
  struck?(run: Run, enemy: Enemy<Memory>, tick: number, move: HeroAttack): void;
  /** An enemy that can sleep spawns asleep, and stays so until this is called with the room that it will fight in. */
  wake?(run: Run, enemy: Enemy<Memory>, room: Terrain): void;
  heroLeft?(enemy: Enemy<Memory>, hero: Hero): void;
}

/** One wave of a pattern, as its attack's behaviour sees it. */
export interface AttackWave<Memory = unknown> {
  readonly run: Run;
  readonly enemy: Enemy;
  readonly pattern: Pattern;
  /** Which wave of the pattern it is, from 0. */
  readonly index: number;
  /** What the attack deals if it is snapshotted now, before the factors for the party and the difficulty. */
  readonly damage: number;
  /** The heroes that its maker is fighting. */
  readonly targets: readonly Hero[];
  /** What this attack keeps, in its maker, from one call to the next. */
  memory: Memory | undefined;
  /** Turns its maker to where the target whose turn it is will be in so many ticks, and returns that place. */
  faceTarget(ticksAhead: number): Point | undefined;
}

/** What one of the shared attacks does, whoever makes it. */
export interface AttackBehavior<Memory = unknown> {
  /** How far along its target's run it is aimed, as a share of the time until it connects. The default is 0. */
  readonly lead?: number;
  /** Called as a wave's wind-up starts, with its maker facing `aim`. */
  windUp?(wave: AttackWave<Memory>, aim: Point): void;
  /** Called on the beat on which that wind-up ends. */
  release?(wave: AttackWave<Memory>): void;
}
