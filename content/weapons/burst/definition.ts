import { defineWeapon } from "../../../shared/content/weapon.ts";

/** The default weapon: a short burst in a line. Its figures are the `hero.gun` group of the rules, unchanged. */
export default defineWeapon({ id: "burst", order: 1, rules: {} });
