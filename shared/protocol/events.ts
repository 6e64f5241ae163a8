import type { Boon, RoomKind } from "./expedition.ts";
import type { AbilityId, Attribute } from "./growth.ts";
import {
  isHeroId,
  type Action,
  type AnchorCause,
  type EnemyKind,
  type EnemyMove,
  type EnemyState,
  type GateState,
  type GoalId,
  type Grade,
  type HeroAct,
  type HeroAttack,
  type HitMove,
  type Outcome,
  type Phase,
  type Strength,
} from "./names.ts";

interface EventFields {
  /** `kind` is `hero` for every hero. */
  spawn: { id: number; kind: EnemyKind; x: number; y: number };
  state: { id: number; state: EnemyState };
  /** An enemy's strength is snapshotted: at a melee wind-up, or a shot's launch. */
  attack: { id: number; move: EnemyMove; strength: Strength };
  /** `damage` is after every multiplier and not capped by the HP left. `strength` is the enemy's, whichever side it is. */
  hit: {
    source: number;
    target: number;
    move: HitMove;
    damage: number;
    /**
     * The part of `damage` that took no HP, because a shield stopped it or the target had no more to lose. It is
     * undefined if there was none, in a predicted hit on an enemy, and in recordings made before it was added.
     */
    excess?: number | undefined;
    interrupts: boolean;
    knockback: number;
    strength: Strength;
  };
  /** An enemy's guard turned a hero's attack aside. */
  block: { source: number; target: number; move: HeroAttack };
  /** A hero dashed through a melee attack or a shot. */
  dodge: { id: number; move: EnemyMove };
  judge: { id: number; action: Action; grade: Grade; errorMs: number };
  act: { id: number; act: HeroAct };
  /** An anchor is announced. `due` is in ms. */
  anchor: { due: number; cause: AnchorCause };
  /** This hero held the anchor. */
  hold: { id: number };
  /** At the start and at each flip, which spreads from (x, y). */
  phase: { phase: Phase; x: number; y: number };
  gate: { state: GateState };
  /** A change of tempo is announced, for this beat. */
  tempo: { beat: number; bpm: number };
  goal: { goal: GoalId };
  /** An enemy dies, or a hero is down. */
  death: { id: number };
  revive: { id: number };
  /** A linked enemy is brought down, and rises again because its partner was not. */
  topple: { id: number };
  rise: { id: number };
  round: { round: number };
  pick: { id: number; ability: AbilityId };
  upgrade: { id: number; attribute: Attribute };
  /** A hero's ability has fired, from (x, y). It reaches `radius` all round, or along to (toX, toY) if that differs. */
  ability: { id: number; ability: AbilityId; x: number; y: number; toX: number; toY: number; radius: number };
  room: { kind: RoomKind; template: string };
  stage: { stage: number };
  /** This hero took a shard, which pays every hero `gold`. */
  shard: { id: number; x: number; y: number; gold: number };
  boon: { id: number; boon: Boon };
  end: { outcome: Outcome };
}

export type EventType = keyof EventFields;

/** `t` is song time in ms, on the timeline of the hero concerned if there is one. */
export type EventOf<Type extends EventType> = Readonly<{ type: Type; t: number } & EventFields[Type]>;

/** Something that happened, for effects, sound, statistics and the trace. A late joiner needs none of them. */
export type GameEvent = { [Type in EventType]: EventOf<Type> }[EventType];

/** The HP that a hit really took. Every figure for HP lost, damage taken or damage dealt adds up this. */
export const hpLostTo = ({ damage, excess = 0 }: EventOf<"hit">): number => damage - excess;

export const isKill = (event: GameEvent): event is EventOf<"death"> => event.type === "death" && !isHeroId(event.id);
