import { isDown } from "../../../../shared/hero/status.ts";
import { orbitalAt } from "../../../../content/abilities/orbitals/blades.ts";
import type { PickupView } from "../../../../shared/protocol/view.ts";
import { SHAPES, UNIT } from "../art/shapes.ts";
import { EFFECT_SHAPES } from "../art/effect-shapes.ts";
import { NO_TINT } from "../batch.ts";
import { mix, progress, pulse, slowDown, TURN } from "../easing.ts";
import type { HeroFigure } from "../heroes/hero-figure.ts";
import { drawCircle } from "../lines.ts";
import { hasDecorations, type FightScene } from "../scene.ts";
import { HUES } from "./ability-effects.ts";

/** What a build keeps on show between firings. Lengths are in px. */

const SHELL_RADIUS = 56;
const BLADE_HEIGHT = 28;
const STACK_RADIUS = 43;
const STACK_PIPS = 10;

function drawOrbitals(scene: FightScene, { view: hero, puppet }: HeroFigure): void {
  const { batch, frame, beat } = scene;
  for (let blade = 0; blade < frame.rules.abilities.orbitals.count; blade++) {
    const { x, y } = orbitalAt(hero, blade, frame.rules);
    const tangent = Math.atan2(y - hero.y, x - hero.x) + TURN / 4 - 0.25;
    if (hasDecorations(scene)) batch.draw(SHAPES.streak, x, y - BLADE_HEIGHT, tangent, 2, 0.6, puppet.colour, 0.7);
    batch.draw(EFFECT_SHAPES.blade, x, y - BLADE_HEIGHT, beat * TURN, 0.9, 0.9, puppet.colour, 1);
  }
}

/** Bloodlust's stacks stand round the left of the beat ring, and Fury's round the right. */
function drawStacks(
  { batch, frame }: FightScene,
  { view: hero, x, groundY }: HeroFigure,
  id: "bloodlust" | "fury",
): void {
  const pips = Math.ceil(((hero.counters?.[id] ?? 0) / frame.rules.abilities[id].stacks) * STACK_PIPS);
  const [side, tint] = id === "fury" ? [-1, HUES.fire] : [1, HUES.blood];
  for (let pip = 0; pip < pips; pip++) {
    const angle = TURN / 4 + side * (pip + 0.7) * 0.2;
    batch.draw(
      SHAPES.thorn,
      x + Math.cos(angle) * STACK_RADIUS,
      groundY + Math.sin(angle) * STACK_RADIUS,
      angle,
      0.7,
      0.6,
      tint,
      1,
    );
  }
}

export function drawAuras(scene: FightScene, figure: HeroFigure): void {
  const { batch, frame, beat } = scene;
  const { view: hero, x, chestY, headY } = figure;
  if (isDown(hero) || !hero.build) return;
  const size = SHELL_RADIUS / UNIT;
  if (hero.shield > 0) {
    const share = progress(hero.shield, 0, hero.maxHp * frame.rules.abilities.blur.most);
    batch.draw(EFFECT_SHAPES.bubble, x, chestY, 0, size * 0.94, size * 0.94, HUES.ice, mix(0.35, 1, share));
  }
  // Turned a twelfth, so that it is not an enemy's ward.
  if (hero.counters?.barrier)
    batch.draw(EFFECT_SHAPES.hexagon, x, chestY, TURN / 12, size * 1.1, size * 1.1, HUES.ice, 0.5 + 0.3 * pulse(beat));
  if (hero.counters?.secondWind) batch.draw(SHAPES.footRing, x, headY - 5, 0, 0.42, 0.6, HUES.gold, 1);
  drawStacks(scene, figure, "bloodlust");
  drawStacks(scene, figure, "fury");
  if (hero.build.abilities.includes("orbitals")) drawOrbitals(scene, figure);
}

/** It opens, and its ring shrinks as its time runs out. It goes over the horde, which would hide it. */
export function drawFlower(
  { batch, frame, beat, palette }: FightScene,
  { x, y, startTick, endTick }: PickupView,
): void {
  const { tick } = frame.view;
  const size = slowDown(progress(tick, startTick, startTick + 12)) * (1 - progress(tick, endTick - 8, endTick));
  const swell = size * (1 + 0.12 * pulse(beat));
  if (size === 0) return;
  batch.draw(SHAPES.glow, x, y - 8, 0, 1.3, 1.3, palette.health, 0.6 * size);
  drawCircle(batch, x, y - 8, mix(52, 26, progress(tick, startTick, endTick)), 2.5, palette.health, size);
  batch.draw(EFFECT_SHAPES.flower, x, y + 6, 0, swell, swell, NO_TINT, 1);
  batch.draw(SHAPES.cross, x, y - 44 - 4 * pulse(beat), 0, size, size, palette.health, 1);
}
