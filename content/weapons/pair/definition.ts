import { defineWeapon } from "../../../shared/content/weapon.ts";
import type { Gun } from "../../../shared/hero/gun.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { areaFrom } from "../../../shared/space/flight.ts";
import { damageInBursts, magazinePresses, rangeFactor, TOP_SPEED, withGun } from "../weapon-rules.ts";

/** A cut reaches this far up and down, in px. */
const HALF_HEIGHT = 90;

/** In the Past it is a rifle that soon runs dry. In the Future it is a blade, which spends nothing and roots nobody. */
export default defineWeapon({
  id: "pair",
  order: 7,
  rules: {
    damage: damageInBursts(1.4),
    blade: rule(1.3, "×", "Damage of the blade, as a multiple of a plain burst's"),
    reach: rule(250, "px", "How far forward the blade cuts", { min: 1, max: 1000 }),
    width: rule(170, "px", "Width of the blade's cut", { min: 1, max: 1000 }),
    range: rangeFactor(1.25),
    presses: magazinePresses(3),
  },
  stats: (base, rules) => withGun(base, rules, { speed: TOP_SPEED, reloadBeats: 1 }),
  pull(gun: Gun, pull, { damage, blade, reach, width }) {
    if (!gun.isReady) return false;
    const { hero, context } = gun;
    const aimed = gun.aim();
    if (context.phaseOf(hero) === "past") {
      gun.fire({ ...aimed, count: 1 }, pull, damage);
      return true;
    }
    // With no ammunition to hold it back, a blade that cut on a Miss would pay for mashing.
    if (pull.judgement?.grade === "miss") return false;
    const range = Math.min(reach, aimed.range);
    gun.pose(aimed, "release");
    gun.launch(
      areaFrom(aimed, { shape: "ray", range, radius: width / 2, halfHeight: HALF_HEIGHT }),
      pull,
      hero.shots * blade,
    );
    return true;
  },
  botHints: ({ phase }, { damage, blade, reach }) =>
    phase === "past" ? { worth: damage } : { worth: 2 * blade, range: reach },
});
