import { defineWeapon } from "../../../shared/content/weapon.ts";
import { MAX_SHOTS, type Gun } from "../../../shared/hero/gun.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { headingAt, turned } from "../../../shared/space/angles.ts";
import { isLane } from "../../../shared/space/terrain.ts";
import type { TempoMap } from "../../../shared/time/tempo-map.ts";
import { damageInBursts, magazinePresses, rangeFactor, slowRest, withGun } from "../weapon-rules.ts";

/** It was pumped on this beat, for the next on which it can fire. */
type Pumped = Readonly<Record<"beat", number>>;

/** In px per second. */
const SPEED = 1500;
/** A lane has no depth to fan out over, so there the fan is this much narrower. */
const LANE_SPREAD = 0.6;

/** The first and third beats of a bar, in either meter. */
export const firesOn = (beat: number, tempo: TempoMap): boolean => tempo.barAt(beat).beat % 2 === 0;

/** It fires a fan on one and three. A press on any other beat pumps it, and the next fan is the stronger for it. */
export default defineWeapon({
  id: "scattergun",
  order: 3,
  rules: {
    damage: damageInBursts(1.85),
    pumped: rule(0.3, "×", "Further damage after it is pumped on the beat"),
    pellets: rule(6, "count", "Pellets in a fan", { min: 2, max: MAX_SHOTS }),
    spread: rule(0.05, "share", "Width of the fan, of a full turn", { max: 0.5 }),
    range: rangeFactor(0.7),
    presses: magazinePresses(4),
  },
  // The marked reload is the pump that would come next anyway.
  stats: (base, rules) => withGun(base, rules, { ...slowRest(base), speed: SPEED, reloadBeats: 1 }),
  pull(gun: Gun<Pumped>, pull, { damage, pumped, pellets, spread }) {
    const { hero, context, state } = gun;
    if (!firesOn(pull.beat, context.tempo)) {
      if (!pull.judgement) return true;
      if (pull.judgement.grade === "miss") return false;
      gun.state = { beat: pull.beat };
      context.acted(hero, "prime");
      return true;
    }
    if (!gun.isReady) return false;
    const aimed = gun.aim();
    const width = isLane(context.terrain) ? spread * LANE_SPREAD : spread;
    const [first, step] = [turned(aimed.dirX, aimed.dirY, -width / 2), headingAt(width / (pellets - 1))];
    const fan = { count: pellets, gapTicks: 0, dirX: first.x, dirY: first.y, turnCos: step.x, turnSin: step.y };
    gun.state = undefined;
    if (state) context.acted(hero, "release");
    gun.fire({ ...aimed, ...fan }, pull, state ? damage * (1 + pumped) : damage, aimed);
    return true;
  },
  step(gun, { beat }) {
    if (gun.isPast(Math.floor(beat) + 2)) gun.state = undefined;
  },
  botHints: ({ beat, tempo }, { damage, pumped }) =>
    firesOn(beat, tempo) ? { worth: damage } : { worth: damage * pumped, isDue: true },
});
