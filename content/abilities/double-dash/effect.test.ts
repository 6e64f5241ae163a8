import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";

proveAbility(
  "doubleDash",
  "allows a second dash within the cooldown, but no third",
  (fight) => {
    for (let count = 0; count < 3; count++) fight.press("dash");
    expect(fight.eventsOf("act").map(({ act }) => act)).toEqual(["dash", "dash", "fizzle"]);
  },
  { hero: { dash: { cooldownBeats: 4 } } },
);
