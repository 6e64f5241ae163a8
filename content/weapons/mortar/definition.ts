import { defineWeapon } from "../../../shared/content/weapon.ts";
import type { Gun, Pull } from "../../../shared/hero/gun.ts";
import { isDown } from "../../../shared/hero/status.ts";
import { GRADES } from "../../../shared/protocol/names.ts";
import { rule } from "../../../shared/rules/spec.ts";
import { areaFrom, clearRange } from "../../../shared/space/flight.ts";
import { distanceBetween } from "../../../shared/space/geometry.ts";
import { damageInBursts, magazinePresses, rangeFactor, withGun } from "../weapon-rules.ts";

/**
 * So many `shells` land on `beat`, and are worth so many `shots`, with their presses' power in that. They follow the
 * enemy `target`, or fall at the place if that is 0 or gone. `grade` indexes `GRADES` with the worst of their presses,
 * and is past its end after held fire.
 */
type Salvo = Readonly<Record<"beat" | "shells" | "shots" | "grade" | "target" | "x" | "y" | "z", number>>;

/** A blast reaches this far up and down, in px. */
const HALF_HEIGHT = 150;
/** With no enemy in range, a shell falls at this share of the range. */
const BLIND_RANGE = 0.6;

/** The blast grows with the shells in it, up to a bar's worth. */
export const blastRadius = (shells: number, rules: { radius: number; growth: number }): number =>
  rules.radius + rules.growth * (Math.min(shells, 4) - 1);

function lob(gun: Gun<Salvo>, { beat, power, judgement }: Pull): void {
  const { hero, context, state, target } = gun;
  const aimed = gun.aim();
  const { range } = hero.stats.gun;
  const isLocked = target !== undefined && distanceBetween(hero, target) <= range + target.radius;
  const flown = clearRange(aimed, range * BLIND_RANGE, context.terrain);
  const blind = { id: 0, x: hero.x + aimed.dirX * flown, y: hero.y + aimed.dirY * flown, z: hero.floorZ };
  // A shell with no enemy of its own joins those that are in the air.
  const { id, x, y, z } = isLocked ? target : state ? { ...state, id: state.target } : blind;
  gun.state = {
    beat: state?.beat ?? context.tempo.nextBarBeat(Math.floor(beat) + 1),
    shells: (state?.shells ?? 0) + 1,
    shots: (state?.shots ?? 0) + gun.spend(beat) * power,
    grade: Math.max(state?.grade ?? 0, judgement ? GRADES.indexOf(judgement.grade) : GRADES.length),
    ...{ target: id, x: Math.round(x), y: Math.round(y), z: Math.round(z) },
  };
  gun.pose(aimed);
}

/** The salvo, with the place where its enemy stands now. */
function tracked({ hero, context }: Gun<Salvo>, salvo: Salvo): Salvo {
  const enemy = context.targets(hero).find(({ id }) => id === salvo.target);
  return enemy ? { ...salvo, x: Math.round(enemy.x), y: Math.round(enemy.y), z: Math.round(enemy.z) } : salvo;
}

function land(gun: Gun<Salvo>, salvo: Salvo, rules: { damage: number; radius: number; growth: number }): void {
  const { hero, context } = gun;
  const { x, y, z, beat, shells, shots } = tracked(gun, salvo);
  const [grade, radius] = [GRADES[salvo.grade], blastRadius(shells, rules)];
  const launch = {
    x,
    y,
    z: z + hero.stats.height / 2,
    dirX: hero.faceX,
    dirY: hero.faceY,
    climb: 0,
    launchTick: hero.tick,
  };
  const blast = areaFrom(launch, { shape: "blast", range: hero.stats.gun.range, radius, halfHeight: HALF_HEIGHT });
  gun.state = undefined;
  context.acted(hero, "release");
  gun.launch(blast, { power: 1, judgement: grade && { beat, grade, errorMs: 0 } }, shots * rules.damage);
}

/** Every shell of a bar comes down together on the next downbeat, on the enemy that was aimed at last. */
export default defineWeapon({
  id: "mortar",
  order: 5,
  rules: {
    damage: damageInBursts(1),
    radius: rule(70, "px", "Radius of one shell's blast", { min: 1, max: 600 }),
    growth: rule(15, "px", "Radius added by each further shell of a bar", { max: 200 }),
    range: rangeFactor(1),
    presses: magazinePresses(7),
  },
  stats: (base, rules) => withGun(base, rules, { reloadBeats: 1 }),
  pull(gun: Gun<Salvo>, pull, rules) {
    if (!gun.isReady) return false;
    // A press that is a little early for the downbeat belongs to the next bar, so the last bar's shells land first.
    if (gun.state && pull.beat >= gun.state.beat) land(gun, gun.state, rules);
    lob(gun, pull);
    return true;
  },
  step(gun, salvo, rules) {
    const { hero, context } = gun;
    if (isDown(hero)) gun.state = undefined;
    else if (hero.tick >= context.tempo.tickOf(salvo.beat)) land(gun, salvo, rules);
    else if (context.tempo.isBeatTick(hero.tick)) gun.state = tracked(gun, salvo);
  },
  botHints: (_, { damage }) => ({ worth: damage }),
});
