import { expect } from "vitest";
import { proveAbility } from "../../../tests/content/abilities/prove-ability.ts";
import { hurt } from "../../../tests/server/sim/plane.ts";

proveAbility("plating", "stops a share of all damage", (fight, { share }) =>
  expect(hurt(fight, 50).damage).toBeCloseTo(50 * (1 - share)),
);
