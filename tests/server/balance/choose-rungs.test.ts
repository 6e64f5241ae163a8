import { expect, test } from "vitest";
import { chooseRungs } from "../../../server/balance/ladder/choose.ts";
import { DIFFICULTIES } from "../../../shared/protocol/names.ts";

const FACTORS = Array.from({ length: 40 }, (_, index) => 0.1 * 1.12 ** index);
/** The factor at which each persona wins half of its runs. */
const EVEN_AT = { novice: 0.4, average: 1.1, skilled: 2, expert: 4 };

/** Step 3's other changes are so harsh that it would fit best with less damage than Easy. */
function rungAt(difficulty, factor) {
  const felt = difficulty === "3" ? 2 * factor : factor;
  const rates = Object.entries(EVEN_AT).map(([persona, even]) => [persona, 1 / (1 + (felt / even) ** 4)]);
  return { difficulty, factor, winRates: Object.fromEntries(rates) };
}

test("no step of a fitted ladder deals less damage than the one before", () => {
  const options = DIFFICULTIES.map((difficulty) => FACTORS.map((factor) => rungAt(difficulty, factor)));
  const factors = chooseRungs(options, "level2").map(({ factor }) => factor);

  expect(factors).toHaveLength(DIFFICULTIES.length);
  expect(factors).toEqual(factors.toSorted((a, b) => a - b));
});
