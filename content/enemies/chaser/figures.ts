import type { EnemyMove } from "../../../shared/protocol/names.ts";
import { compound } from "../../../shared/rules/compound.ts";
import type { Rules } from "../../../shared/rules/rules.ts";
import { settleFields } from "../../../shared/settle-fields.ts";
import { hordeFactorsIn } from "../../modes/survival/arenas.ts";
import { roundsBeyond } from "../../modes/survival/rounds.ts";
import chaser from "./definition.ts";

export const VARIANTS = ["plain", "black", "red", "green"] as const;
export const AFFIXES = ["rending", "warded", "sowing"] as const;
export type ChaserVariant = (typeof VARIANTS)[number];
export type ChaserAffix = (typeof AFFIXES)[number];

export interface ChaserSort {
  readonly variant: ChaserVariant;
  readonly affix: ChaserAffix | undefined;
  readonly isChampion: boolean;
}

/** For one hero. `attack` and a Rending blow's `maxHpShare` are before strength, and `reach` is its blow's, in px. */
export type ChaserFigures = Readonly<Record<"hp" | "attack" | "maxHpShare" | "speed" | "reach", number>>;

/** A chaser tells for a beat, winds up for one and recovers for one, however short `strength.everyBeats` is. */
export const LEAST_CHASER_BEATS = 3;

const USUAL = { hp: 1, attack: 1, speed: 1 };
const BLOWS: Record<ChaserVariant, EnemyMove> = { plain: "claw", black: "crush", red: "maul", green: "dart" };

export function chaserBlow({ variant, affix, isChampion }: ChaserSort): EnemyMove {
  if (isChampion) return "stomp";
  return affix === "rending" ? "rend" : BLOWS[variant];
}

export function chaserFigures(sort: ChaserSort & { readonly round: number }, rules: Rules): ChaserFigures {
  const own = chaser.rulesIn(rules);
  const variant = sort.variant === "plain" ? USUAL : own[sort.variant];
  const rank: Partial<typeof USUAL> = sort.isChampion ? own.champion : USUAL;
  const arena = hordeFactorsIn(rules) ?? USUAL;
  const beyond = roundsBeyond(sort.round, rules);
  // Speed stops rising, so that a blow can be read and a step stays cheap however far an endless run goes.
  const grown = (name: keyof typeof own.perRound): number =>
    compound(own.perRound[name], sort.round - 1 - beyond) *
    compound(name === "speed" ? 0 : own.perRound[name] * rules.survival.beyond.growth, beyond);
  const figure = (name: keyof typeof USUAL): number =>
    own[name] * grown(name) * variant[name] * (rank[name] ?? 1) * arena[name];
  const speed = figure("speed");
  const reach = sort.isChampion ? own.champion.reach : own.reach + (speed * own.lungeMs) / 1000;
  const maxHpShare = own.rending.maxHpShare * grown("maxHpShare") * arena.attack;
  const figures = { hp: figure("hp"), attack: figure("attack"), maxHpShare, speed, reach: Math.round(reach) };
  return settleFields("chaser figures", figures);
}
