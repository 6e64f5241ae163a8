import { defineWeapon } from "../../../shared/content/weapon.ts";
import type { Gun } from "../../../shared/hero/gun.ts";
import { isOverheated, isRecoveringFromDash } from "../../../shared/hero/status.ts";
import { rule, type ValuesOf } from "../../../shared/rules/spec.ts";
import { areaFrom } from "../../../shared/space/flight.ts";
import { magazinePresses, rangeFactor, TOP_SPEED, withGun } from "../weapon-rules.ts";

/** It has fired on so many beats in a row, which is its `level`, and goes out unless it fires again by `beat`. */
type Lit = Readonly<Record<"level" | "beat", number>>;

const RULES = {
  first: rule(0.45, "×", "Its damage on the first beat, as a multiple of a plain burst's"),
  full: rule(1.3, "×", "Its damage when it is fully grown, as a multiple of a plain burst's"),
  levels: rule(6, "count", "Unbroken beats in which it grows to the full", { min: 2, max: 16 }),
  width: rule(28, "px", "Its width when it is fully grown", { min: 1, max: 200 }),
  range: rangeFactor(0.9),
  presses: magazinePresses(8),
};

/** On its first beat it has these shares of its full length and width. */
const [FIRST_LENGTH, FIRST_WIDTH] = [0.7, 0.2];
/** It reaches this far up and down, in px, so that it meets a small enemy as an assisted shot does. */
const HALF_HEIGHT = 34;

/** What a figure has grown to at a level. */
const grown = (first: number, full: number, level: number, { levels }: ValuesOf<typeof RULES>): number =>
  first + ((full - first) * (level - 1)) / (levels - 1);

const nextLevel = (state: Lit | undefined, beat: number, { levels }: ValuesOf<typeof RULES>): number =>
  state ? Math.min(levels, state.level + Number(beat >= state.beat)) : 1;

/** It hits a whole line at once, and is longer, wider and stronger on each beat that follows the last with no gap. */
export default defineWeapon({
  id: "beam",
  order: 6,
  rules: RULES,
  stats: (base, rules) => withGun(base, rules, { speed: TOP_SPEED, reloadBeats: 1 }),
  pull(gun: Gun<Lit>, pull, rules) {
    if (!gun.isReady) return false;
    const { hero, context, state } = gun;
    const isMiss = pull.judgement?.grade === "miss";
    const level = isMiss ? 1 : nextLevel(state, pull.beat, rules);
    const aimed = gun.aim();
    const range = Math.min(aimed.range, hero.stats.gun.range * grown(FIRST_LENGTH, 1, level, rules));
    const radius = (rules.width / 2) * grown(FIRST_WIDTH, 1, level, rules);
    if (!isMiss && level === rules.levels && state?.level !== level) context.acted(hero, "release");
    const ray = areaFrom(aimed, { shape: "ray", range, radius, halfHeight: HALF_HEIGHT });
    gun.fire(ray, pull, grown(rules.first, rules.full, level, rules));
    // The marked reload does not break it.
    const rest = isOverheated(hero) ? hero.stats.gun.reloadBeats : 0;
    gun.state = isMiss ? undefined : { level, beat: Math.floor(pull.beat) + 1 + rest };
    return true;
  },
  step(gun, { level, beat }) {
    if (!gun.isPast(beat)) return;
    // Nor does a beat on which a dash keeps it from firing.
    const isExcused = isRecoveringFromDash(gun.hero, gun.context.tempo.tickOf(beat));
    gun.state = isExcused ? { level, beat: beat + 1 } : undefined;
  },
  botHints({ hero, state, beat }, rules) {
    const level = nextLevel(state, beat, rules);
    // A strike would cost the growth too, and a beam that is lit is kept alight between enemies.
    const worth = grown(rules.first, rules.full, level, rules) + (state ? rules.full - rules.first : 0);
    return { worth, isDue: !!state && !isOverheated(hero) && hero.ammo * 2 > hero.magazine };
  },
});
