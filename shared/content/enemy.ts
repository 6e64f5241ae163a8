import type { Phase } from "../protocol/names.ts";
import type { EnemyView } from "../protocol/actors.ts";
import type { Flight } from "../protocol/attacks.ts";
import { enemyRules, type EnemyRules, type RuleOrder, type Rules } from "../rules/rules.ts";
import type { Rule, ValuesOf } from "../rules/spec.ts";
import { damageDealtFactor, exactDamage, strengthIn } from "../rules/strength.ts";
import { flightFrom, type Shots } from "../space/flight.ts";
import { clamp } from "../space/geometry.ts";
import { connectDelay } from "../time/grading.ts";
import type { MoveType, Pattern, Phrase } from "./attack.ts";
import { withRules, type Definition, type HasRules } from "./definition.ts";

/** HP travels as a 32-bit float, which must not put an enemy that is held at a stage's end back in that stage. */
const STAGE_ROUNDING = 1e-5;

export type EnemyStat = "hp" | "attack" | "speed" | "radius" | "height" | "knockback";

/** A move that one enemy has to itself. Those that several share are attacks, with folders of their own. */
export interface MoveDefinition<Own> {
  readonly type: MoveType;
  /** What it deals in this phase, before the factor for its maker's strength. A behaviour may work it out instead. */
  damage?(rules: Own, phase: Phase): number;
  /** For shots whose flight is settled as their wind-up starts, so that warnings and bots can know it. They go the way that the enemy faces. */
  flight?(rules: Own): Shots;
}

/** How an enemy that needs no behaviour of its own fights. */
export interface PatternTactics {
  /** One that stands is a turret: it is in its room from the start, and nothing shoves it. */
  readonly gait: "walk" | "fly" | "stand";
  /** How far from its target it likes to be, in px. */
  readonly keepAway: number;
  /** A walker backs away from a target that is well inside that distance. */
  readonly isShy?: boolean;
  /** It plays these in rotation. */
  readonly patterns: readonly Pattern[];
  /** It plays this instead against a hero within this attack's range. */
  readonly close?: Pattern;
}

/** What a bot does differently against an enemy. Bots fight one that has no hints by what they see of it. */
export interface EnemyHints {
  /** In a side view, a bot that is saving a Slam shoots it from a distance while it is strong. */
  readonly isKited?: boolean;
  /** A boss whose behaviour has it fall with a bridge. A bot takes the bridge from under it, as it does for minions. */
  readonly fallsWithFloor?: boolean;
  /** Whether a bot shoots this one before nearer enemies. */
  isPriority?(enemy: EnemyView): boolean;
  /** A factor on how much room a bot gives this one in a horde. */
  threat?(enemy: EnemyView): number;
}

type EnemyBook = Definition["rules"] & Readonly<Record<EnemyStat, Rule>>;

export interface EnemyDefinition<Own = EnemyRules> extends Definition {
  readonly rules: EnemyBook;
  readonly rank: "minion" | "elite" | "boss";
  /** The phase in which it is strong, unless it is given another as it spawns. With none it is never strong or weak. */
  readonly born?: Phase;
  /** A party meets more of it, where `coop.numbersPerHero` says so. */
  readonly comesInNumbers?: boolean;
  /** In a top view, no pointer shows it while it is off screen, unless it is a champion. This suits a crowd. */
  readonly hasNoPointer?: boolean;
  /** Its HP is spent in so many equal parts. 1 unless given. */
  readonly stages?: number;
  /** By stage, the phrases of shared attacks that a boss plays over and over. */
  readonly cycles?: readonly (readonly Phrase[])[];
  /** It needs no floor, and crosses pits and cover. This goes without saying for one whose gait is `fly`. */
  readonly flies?: boolean;
  /** Its behaviour may call its attacks off when a Slam hits it, so after one a client leaves them to the server. */
  readonly isStaggeredBySlam?: boolean;
  /** A level may place it asleep, and wake it later. */
  readonly canSleep?: boolean;
  readonly moves?: Readonly<Record<string, MoveDefinition<Own>>>;
  readonly tactics?: PatternTactics;
  /** The shared attacks that its behaviour uses, beyond those in `tactics`. */
  readonly attacks?: readonly string[];
  /** The kinds that its behaviour brings with `summonEnemy`. */
  readonly summons?: readonly string[];
  /** If given, only these moves interrupt a hero. Otherwise all do, unless it is weak. */
  readonly interruptsWith?: readonly string[];
  /**
   * The beats of the bar on which its guard is open: 1 is the first, and −1 the last. On the others it blocks heroes'
   * swings and shots. Undefined means that it has no guard in this phase or stage.
   */
  guard?(rules: Own, situation: { readonly phase: Phase; readonly stage: number }): readonly number[] | undefined;
  /** How much further from its centre a hero can strike it, in px. */
  bulk?(rules: Own): number;
  readonly botHints?: EnemyHints;
  readonly ruleOrders?: readonly RuleOrder[];
}

type DefinedEnemy<Book> = EnemyDefinition<ValuesOf<Book>> & { readonly rules: Book };

export const defineEnemy = <Book extends EnemyBook>(enemy: DefinedEnemy<Book>): DefinedEnemy<Book> & HasRules<Book> =>
  withRules("enemies", enemy);

/** The stage, from 1, of an enemy whose HP is spent in so many equal parts. */
export const stageByHp = ({ hp, maxHp }: Pick<EnemyView, "hp" | "maxHp">, stages = 1): number =>
  clamp(1 + Math.floor((1 - hp / maxHp) * stages + STAGE_ROUNDING), 1, stages);

/**
 * The shots that this move releases at the end of the enemy's present wind-up. They leave as the Good window closes,
 * so that even at point-blank range any on-beat dash evades them.
 */
export function flightOfMove(
  definition: EnemyDefinition,
  move: string,
  enemy: EnemyView,
  rules: Rules,
): Flight | undefined {
  const plan = definition.moves?.[move]?.flight?.(enemyRules(rules, definition.id));
  if (!plan) return undefined;
  const { x, y, floorZ, faceX, faceY, actEndTick } = enemy;
  const launch = { x, y, dirX: faceX, dirY: faceY, launchTick: actEndTick + connectDelay(rules) };
  return flightFrom(launch, floorZ === 0 ? plan : { ...plan, z: plan.z + floorZ });
}

/** What one of an enemy's own moves deals if it is snapshotted in this phase. `enemy` says in which it is strong. */
export function damageOfMove(
  definition: EnemyDefinition,
  move: string,
  phase: Phase,
  rules: Rules,
  enemy: Partial<Pick<EnemyView, "born">> = definition,
): number | undefined {
  const damage = definition.moves?.[move]?.damage?.(enemyRules(rules, definition.id), phase);
  return damage && exactDamage(damage * damageDealtFactor(rules, strengthIn(enemy, phase)));
}

/** Whether a parry staggers it. A boss's fight is written beat by beat, and goes on. */
export const canBeStaggered = ({ rank }: EnemyDefinition): boolean => rank !== "boss";

/** A boss keeps its height wherever it goes, so that no fight ends by a fall. */
export const needsFloor = ({ rank, flies, tactics }: EnemyDefinition): boolean =>
  rank !== "boss" && !flies && tactics?.gait !== "fly";

/** The ids of the shared attacks that an enemy can make. */
export function attacksOf({ tactics, attacks = [] }: EnemyDefinition): string[] {
  const patterns = [...(tactics?.patterns ?? []), ...(tactics?.close ? [tactics.close] : [])];
  return [...new Set([...patterns.map(({ move }) => move), ...attacks])];
}
