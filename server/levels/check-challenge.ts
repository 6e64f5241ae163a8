import type { ChallengeLimit } from "../../shared/campaign/challenge.ts";
import type { Level } from "../../shared/levels/level.ts";
import { refuse } from "./problem.ts";

const WITH_MOVES: readonly ChallengeLimit["count"][] = ["hits", "hitsTaken", "blocks", "dodges", "acts"];
const WITH_STRENGTH: readonly ChallengeLimit["count"][] = ["hits", "hitsTaken"];

export function checkChallenge({ challenge = [], stages }: Level): void {
  const goals = stages.map(({ goal }) => goal);
  challenge.forEach(({ count, moves, strength, during, atLeast, atMost }, index) => {
    const path = ["challenge", index];
    if (atLeast === undefined && atMost === undefined) refuse(path, "needs atLeast or atMost");
    if ((atLeast ?? 0) > (atMost ?? Infinity)) refuse(path, "can never hold: atLeast is above atMost");
    if (moves && !WITH_MOVES.includes(count)) refuse([...path, "moves"], `is only for ${WITH_MOVES.join(", ")}`);
    if (strength && !WITH_STRENGTH.includes(count))
      refuse([...path, "strength"], `is only for ${WITH_STRENGTH.join(", ")}`);
    if (during !== undefined && !goals.includes(during))
      refuse([...path, "during"], `is "${during}", which is no stage's goal. Known: ${goals.join(", ")}`);
  });
}
