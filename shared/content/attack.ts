import type { Phase } from "../protocol/names.ts";
import { enemyRules, type AttackRules, type Rules } from "../rules/rules.ts";
import type { Rule, ValuesOf } from "../rules/spec.ts";
import type { Catalog } from "./catalog.ts";
import { withRules, type Definition, type HasRules } from "./definition.ts";

/** A move raises a melee hitbox, launches a volley, or launches a seeker. */
export type MoveType = "melee" | "shot" | "homing";

type AttackBook = Definition["rules"] & { readonly damage: Rule };

/** A move that any enemy can make. Its figures are the same whoever makes it, so what one enemy teaches holds for all. */
export interface AttackDefinition<Own = AttackRules> extends Definition {
  /** `windUpBeats`, if it has that rule, is how long its place is marked. Otherwise its wind-up lasts a beat. */
  readonly rules: AttackBook;
  readonly type: MoveType;
  /** No enemy makes it, and it has no behaviour: a level places it under `hazards`. */
  readonly isHazard?: boolean;
  /** Its maker shows a tell for one beat before the wind-up. */
  readonly hasTell?: boolean;
  /** It needs no clear line to its target. */
  readonly ignoresCover?: boolean;
  /** A hint for bots: its hitbox is too wide to walk out of, so they dash through it. */
  readonly isDashedThrough?: boolean;
  /** An enemy passes it over when its target is further off than this, in px. */
  range?(rules: Own): number;
}

type DefinedAttack<Book> = AttackDefinition<ValuesOf<Book>> & { readonly rules: Book };

export const defineAttack = <Book extends AttackBook>(
  attack: DefinedAttack<Book>,
): DefinedAttack<Book> & HasRules<Book> => withRules("attacks", attack);

/** One use of an attack, as data. Its speed and damage are in the rules, and this gives only its number and shape. */
export interface Pattern {
  /** An attack's id. */
  readonly move: string;
  /** It is started only in this era. */
  readonly era?: Phase;
  /** 1 unless given. */
  readonly waves?: number;
  /** Beats from one wave to the next. 1 unless given. */
  readonly every?: number;
  /** Shots, up to 30, or lines in a wave. 1 unless given. */
  readonly count?: number;
  /** The turns over which those are spread. At 1, the default, they go all round. */
  readonly arc?: number;
  /** Turns by which each wave is turned from the one before. */
  readonly spin?: number;
  /** Ticks from one shot to the next, which winds a wave into a spiral. */
  readonly gapTicks?: number;
}

interface TimedPattern extends Pattern {
  /** The beat of its phrase on which its first wave is released. */
  readonly at: number;
}

/** Attacks that are met together, and the gap after them. Its first sign may come in the last bar of the phrase before. */
export interface Phrase {
  /** In bars of four beats, whatever the meter of the music. */
  readonly bars: number;
  readonly patterns: readonly TimedPattern[];
}

export const isPlayedIn = ({ era }: Pattern, phase: Phase): boolean => era === undefined || era === phase;

/** The turns from the middle of a wave to its first line, and from each line to the next. */
export function spreadOf({ count = 1, arc = 1 }: Pattern): { readonly first: number; readonly step: number } {
  return arc >= 1 || count === 1 ? { first: 0, step: 1 / count } : { first: -arc / 2, step: arc / (count - 1) };
}

export const windUpBeats = (move: string, rules: Rules): number => rules.attacks[move]?.windUpBeats ?? 1;

/** From an attack's first sign to its release. */
export const leadBeats = (move: string, rules: Rules, { attacks }: Catalog): number =>
  windUpBeats(move, rules) + (attacks.get(move).hasTell ? 1 : 0);

/** From an enemy's first sign of this pattern to the earliest first sign of its next. */
export function cycleBeats(
  { move, waves = 1, every = 1 }: Pattern,
  kind: string,
  strength: "strong" | "weak",
  rules: Rules,
  catalog: Catalog,
): number {
  const restBeats = (enemyRules(rules, kind).restBeats ?? 0) + rules.strength[strength].everyBeats;
  return leadBeats(move, rules, catalog) + (waves - 1) * every + restBeats;
}
