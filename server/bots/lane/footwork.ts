import { reachAgainst } from "../../../shared/hero/melee.ts";
import { isDown, isStanding } from "../../../shared/hero/status.ts";
import { MAX_HEROES } from "../../../shared/protocol/names.ts";
import type { Point } from "../../../shared/protocol/view.ts";
import { nearestTo } from "../../../shared/space/geometry.ts";
import type { Stance } from "../course.ts";
import { heedsPhase, isStrong, type Outlook } from "../outlook.ts";
import { usesGunOnly } from "./offence.ts";
import { isAwake, type Quarry } from "./quarry.ts";

/** How far past the open gate it runs, in px. */
const PAST_GATE = 160;
/** How far a stand-in keeps from an enemy, in px. */
const STAND_OFF = 400;

const around = ({ x, y }: Point, near: number, far: number): Stance => ({ x, y, near, far });

function rescue({ view, hero, rules }: Outlook): Stance | undefined {
  const fallen = nearestTo(hero, view.heroes, isDown);
  if (!fallen || nearestTo(fallen, view.heroes, isStanding) !== hero) return undefined;
  return around(fallen, 0, rules.coop.reviveRange * 0.7);
}

/** With nothing on screen it follows the HUD's pointers: to an enemy, or through the gate. */
function explore({ view, hero }: Outlook): Stance | undefined {
  if (view.goal.id === "move") return around({ x: view.terrain.right, y: hero.y }, 0, 0);
  const enemy = nearestTo(hero, view.enemies, isAwake);
  if (enemy) return around(enemy, 0, 0);
  return view.gate?.state === "open" ? around({ x: view.gate.x + PAST_GATE, y: hero.y }, 0, 0) : undefined;
}

/** A stand-in never walks on into the level, where it would wake more enemies. It only backs away. */
function keepClear({ view, hero }: Outlook): Stance | undefined {
  const enemy = nearestTo(hero, view.enemies, isAwake);
  return enemy && enemy.x > hero.x ? around(enemy, STAND_OFF, Infinity) : undefined;
}

/** Where to stand, danger aside, once the hands have caught up at `tick`. */
export function chooseStance(outlook: Outlook, quarry: Quarry, tick: number): Stance | undefined {
  const { hero, rules, view } = outlook;
  const { enemy } = quarry;
  if (outlook.isStandIn) return keepClear(outlook);
  const errand = rescue(outlook);
  if (errand || !enemy) return errand ?? explore(outlook);
  const place = quarry.placeAt(tick, outlook);
  const hasBuiltEnough = heedsPhase(outlook) && isStrong(enemy, outlook) && hero.energy >= rules.hero.slam.cost;
  if (usesGunOnly(outlook) || (hasBuiltEnough && enemy.kind === "melee" && view.mode !== "tutorial")) {
    return around(place, rules.hero.gun.range * 0.75, rules.hero.gun.range * 0.9);
  }
  // Each seat keeps its own distance, so that a party does not stand on one spot.
  const share = 0.8 - (0.5 * (hero.id - 1)) / MAX_HEROES;
  return around(place, 0, reachAgainst(enemy, rules.hero.strike.reach, rules) * share);
}
