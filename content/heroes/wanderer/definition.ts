import { defineHero } from "../../../shared/content/hero.ts";

/** The default hero. Its figures are the `hero` group of the rules, unchanged. */
export default defineHero({ id: "wanderer", order: 1, rules: {} });
