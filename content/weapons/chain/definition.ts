import { defineWeapon } from "../../../shared/content/weapon.ts";
import { muzzleHeight } from "../../../shared/hero/aim.ts";
import type { AttackTiming } from "../../../shared/hero/context.ts";
import type { Gun, Pull } from "../../../shared/hero/gun.ts";
import { isDown } from "../../../shared/hero/status.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { clearRange, directionBetween, flightFrom } from "../../../shared/space/flight.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import {
  damageInBursts,
  magazinePresses,
  PIERCES_ALL,
  rangeFactor,
  slowRest,
  TOP_SPEED,
  withGun,
} from "../weapon-rules.ts";

/** Its hook hangs at this place, and is due back on `beat`. The throw was worth so many `shots`. */
type Thrown = Readonly<Record<"x" | "y" | "z" | "beat" | "shots", number>>;

/** In px. It flies so far past the enemy at which it is thrown, so that it comes back through that enemy too. */
const RADIUS = 16;
const OVERSHOOT = 110;

function cast(gun: Gun<Thrown>, pull: Pull, damage: number): void {
  const { hero, target, context, shots } = gun;
  const aimed = gun.aim();
  const wanted = Math.min(aimed.range, target ? distanceBetween(hero, target) + OVERSHOOT : Infinity);
  const range = Math.max(1, clearRange(aimed, wanted, context.terrain));
  const [x, y, z] = [aimed.x + aimed.dirX * range, aimed.y + aimed.dirY * range, aimed.z + aimed.climb * range];
  // Whole numbers are shorter on the wire.
  gun.state = { x: Math.round(x), y: Math.round(y), z: Math.round(z), beat: pull.beat + 1, shots };
  gun.pose(aimed);
  gun.launch({ ...aimed, range, count: 1, radius: RADIUS, halfHeight: RADIUS }, pull, shots * damage);
}

/** The hook comes back to where the hero stands now, so moving between the two beats sweeps new ground. */
function haul(gun: Gun<Thrown>, hook: Thrown, timing: AttackTiming, damage: number): void {
  const { hero, context } = gun;
  const course = directionBetween(hook, hero);
  gun.state = undefined;
  // The magazine pays as the hook returns, or the last throw would overheat the gun and could not be pulled.
  gun.spend(hook.beat);
  context.acted(hero, "release");
  if (!course) return;
  const range = distanceBetween(hook, hero);
  const shot = { z: hook.z, climb: (muzzleHeight(hero) - hook.z) / range, speed: TOP_SPEED, range, radius: RADIUS };
  gun.launch(flightFrom({ ...course, launchTick: hero.tick }, shot), timing, hook.shots * damage);
}

/** It is thrown through a line of enemies, and comes back through them on the following beat: harder, if it is pulled. */
export default defineWeapon({
  id: "chain",
  order: 4,
  rules: {
    damage: damageInBursts(0.85),
    back: rule(1.35, "×", "Its damage on the way back, as a multiple of a plain burst's"),
    range: rangeFactor(0.75),
    presses: magazinePresses(4),
  },
  stats: (base, rules) => withGun(base, rules, { ...slowRest(base), speed: TOP_SPEED }),
  modify(modifiers) {
    modifiers.pierces += PIERCES_ALL;
  },
  pull(gun: Gun<Thrown>, pull, { damage, back }) {
    const { state } = gun;
    if (state ? pull.beat < state.beat : !gun.isReady) return false;
    if (state) haul(gun, state, pull, back);
    else cast(gun, pull, damage);
    return true;
  },
  step(gun, hook, { back }) {
    const { hero } = gun;
    if (isDown(hero)) gun.state = undefined;
    else if (gun.isPast(hook.beat)) haul(gun, hook, { power: hero.stats.gun.heldPower, judgement: undefined }, back);
  },
  botHints: ({ hero, state }, { damage, back }) =>
    state ? { worth: back * (1 - hero.stats.gun.heldPower), isDue: true } : { worth: damage + back },
});
