import { plannedFlight } from "../../../../content/catalog.ts";
import { isDown } from "../../../../shared/hero/status.ts";
import type { Strength } from "../../../../shared/protocol/names.ts";
import type { VolleyView } from "../../../../shared/protocol/attacks.ts";
import { strengthIn } from "../../../../shared/rules/strength.ts";
import { AREA_TICKS, blankShot, isSpent, placeShot } from "../../../../shared/space/flight.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { isCoverBetween } from "../../../../shared/space/terrain.ts";
import { connectDelay } from "../../../../shared/time/grading.ts";
import { TICKS_PER_SECOND } from "../../../../shared/time/ticks.ts";
import { abilityLook } from "../../looks.ts";
import { seatColour } from "../../palette.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { NO_TINT } from "../batch.ts";
import { progress } from "../easing.ts";
import type { FigureManager } from "../figure-manager.ts";
import { isPlane } from "../lines.ts";
import { hasDecorations, type RenderScene } from "../scene.ts";
import { drawAimLines, shotBreadth } from "./aim-lines.ts";
import { DEFAULT_SHOT, type AttackLook, type ShotArt, type ShotGroup } from "./attack-look.ts";
import { dangerTint } from "./warning-style.ts";

/** In px. */
const FADE_LENGTH = 30;
const GUN_LENGTH = 36;

const shot = blankShot();

const artOf = (look: AttackLook, strength: Strength | undefined): ShotArt =>
  (strength === "weak" ? look.weakShot : undefined) ?? look.shot ?? DEFAULT_SHOT;

function drawShot(scene: RenderScene, volley: VolleyView, art: ShotArt, tint: number): void {
  const { batch } = scene;
  const flown = distanceBetween(volley, shot);
  // A hero's shot is first seen at the muzzle. An enemy's can hurt from the start, so it is never hidden.
  if (!volley.strength && flown < GUN_LENGTH) return;
  // A shot that lingers where it stops can still hurt there, so it does not fade.
  const alpha = volley.lingerTicks > 0 ? 1 : 1 - 0.8 * progress(flown, volley.range - FADE_LENGTH, volley.range);
  const angle = Math.atan2(shot.dirY - volley.climb, shot.dirX);
  const [x, y] = [shot.x, shot.y - shot.z];
  const [across, up] = [volley.radius / art.radius, shotBreadth(scene, volley, art)];
  const tail = Math.min(volley.strength ? flown : flown - GUN_LENGTH, (volley.speed * 9) / TICKS_PER_SECOND);
  if (hasDecorations(scene))
    batch.draw(SHAPES.streak, x, y, angle, tail / UNIT, (up * art.halfHeight * 1.6) / UNIT, tint, 0.7 * alpha);
  if (volley.strength === "strong" || art.glows) batch.draw(SHAPES.glow, x, y, 0, across, up, tint, 0.8 * alpha);
  batch.draw(art.body, x, y, angle, across, up, tint, alpha);
  // In the top view a party fires hundreds of shots, which do without their bright centres at low quality.
  const hasCentre = volley.strength ? volley.strength !== "weak" : hasDecorations(scene) || !isPlane(scene);
  if (hasCentre) batch.draw(art.centre, x, y, angle, across * 0.55, up * 0.6, NO_TINT, alpha);
}

function drawVolley(scene: RenderScene, volley: VolleyView, tick: number, art: ShotArt, tint: number): void {
  for (let index = 0; index < volley.count; index++) {
    if (isSpent(volley.spent, index) || !placeShot(volley, index, tick, shot)) continue;
    if (!isCoverBetween(volley, shot, scene.frame.view.terrain)) drawShot(scene, volley, art, tint);
  }
}

/** A hero's shots fly on that hero's timeline, and look as its weapon says. So do the signs of the weapon's state. */
export function drawHeroShots(scene: RenderScene, figures: FigureManager): void {
  const { view } = scene.frame;
  for (const volley of view.outcome ? [] : view.volleys) {
    if (volley.strength) continue;
    const hero = figures.hero(volley.source);
    const tint = volley.ability
      ? abilityLook(volley.ability).effect.tint
      : seatColour(scene.palette, volley.source - 1);
    const tick = view.heroes.find(({ id }) => id === volley.source)?.tick ?? view.tick;
    const age = (tick - volley.launchTick) / AREA_TICKS;
    if (volley.shape === "shots") drawVolley(scene, volley, tick, hero?.weapon.shot ?? DEFAULT_SHOT, tint);
    else if (hero && age >= 0 && age < 1) hero.weapon.drawArea?.(scene, volley, age, hero);
  }
  for (const hero of view.outcome || view.upgradeStep ? [] : figures.heroes)
    if (!isDown(hero.view)) hero.weapon.drawState?.(scene, hero, (id) => figures.enemy(id));
}

/** The enemies' shots of one frame, grouped by look. */
export class EnemyShots {
  private readonly groups = new Map<AttackLook, ShotGroup>();

  constructor(scene: RenderScene) {
    const { view, rules } = scene.frame;
    if (view.outcome) return;
    for (const enemy of view.enemies) {
      const flight = plannedFlight(enemy, rules);
      if (!flight) continue;
      // A shot's strength is settled only at its launch, so until then its warning follows the phase.
      const [strength, fill] = [strengthIn(enemy, view.phase), progress(view.tick, enemy.actTick, enemy.actEndTick)];
      this.groupOf(scene.attackLookOf(enemy.act, enemy.id)).planned.push({ flight, strength, fill });
    }
    for (const volley of view.volleys) {
      const { strength, launchTick } = volley;
      if (!strength) continue;
      const group = this.groupOf(scene.attackLookOf(volley.move, volley.source));
      group.volleys.push(volley);
      // Shots are made on the beat and wait a moment, with their warning full.
      const isWaiting = view.tick < launchTick && view.tick >= launchTick - connectDelay(rules);
      if (isWaiting && !isSpent(volley.spent, 0)) group.planned.push({ flight: volley, strength, fill: 1 });
    }
  }

  drawGround(scene: RenderScene): void {
    for (const [look, group] of this.groups) look.shots?.ground?.(scene, group);
  }

  drawWarnings(scene: RenderScene): void {
    for (const [look, group] of this.groups) {
      if (look.shots) look.shots.warnings?.(scene, group);
      else for (const planned of group.planned) drawAimLines(scene, planned, artOf(look, planned.strength));
    }
  }

  drawAir(scene: RenderScene): void {
    for (const [look, group] of this.groups) {
      if (look.shots) look.shots.air?.(scene, group);
      else
        for (const volley of group.volleys)
          drawVolley(
            scene,
            volley,
            scene.frame.view.tick,
            artOf(look, volley.strength),
            dangerTint(volley.strength ?? "strong", scene),
          );
    }
  }

  private groupOf(look: AttackLook): ShotGroup {
    const group = this.groups.get(look) ?? { volleys: [], planned: [] };
    this.groups.set(look, group);
    return group;
  }
}
