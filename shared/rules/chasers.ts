import type { Affix, MeleeMove, Variant } from "../protocol/names.ts";
import { compound } from "./compound.ts";
import type { Rules } from "./rules.ts";

interface Sort {
  readonly variant: Variant;
  readonly affix: Affix | undefined;
  readonly isChampion: boolean;
}

/** For one hero. `attack` and a Rending blow's `maxHpShare` are before strength, and `reach` is its blow's, in px. */
export type ChaserFigures = Readonly<Record<"hp" | "attack" | "maxHpShare" | "speed" | "reach", number>>;

const USUAL = { hp: 1, attack: 1, speed: 1 };
const BLOWS: Record<Variant, MeleeMove> = { plain: "claw", black: "crush", red: "maul", green: "dart" };

export function chaserBlow({ variant, affix, isChampion }: Sort): MeleeMove {
  if (isChampion) return "stomp";
  return affix === "rending" ? "rend" : BLOWS[variant];
}

export function chaserFigures(sort: Sort & { readonly round: number }, rules: Rules): ChaserFigures {
  const { chaser } = rules.enemies;
  const variant = sort.variant === "plain" ? USUAL : chaser[sort.variant];
  const rank = sort.isChampion ? { ...USUAL, ...chaser.champion } : USUAL;
  const figure = (name: keyof typeof USUAL): number =>
    chaser[name] * compound(chaser.perRound[name], sort.round - 1) * variant[name] * rank[name];
  const speed = figure("speed");
  const reach = sort.isChampion ? chaser.champion.reach : chaser.reach + (speed * chaser.lungeMs) / 1000;
  const maxHpShare = chaser.rending.maxHpShare * compound(chaser.perRound.maxHpShare, sort.round - 1);
  return { hp: figure("hp"), attack: figure("attack"), maxHpShare, speed, reach: Math.round(reach) };
}

/** A chaser tells for a beat, winds up for one and recovers for one, however short `strength.everyBeats` is. */
export const LEAST_CHASER_BEATS = 3;
