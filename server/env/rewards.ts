import type { Outcome } from "../../shared/protocol/names.ts";

/** What one hero's step came to, in HP. */
export interface Exchange {
  damageDealt: number;
  damageTaken: number;
}

const FOR_OUTCOME: Record<Outcome, number> = { won: 10, lost: -10, timeout: 0 };
/** Dealing this much earns 1, and losing a whole bar of health costs 1. */
const HP_DEALT_PER_POINT = 1000;

export const rewardOf = ({ damageDealt, damageTaken }: Exchange, maxHp: number, outcome: Outcome | undefined): number =>
  damageDealt / HP_DEALT_PER_POINT - damageTaken / maxHp + (outcome ? FOR_OUTCOME[outcome] : 0);
