import type { VolleyView } from "../../../shared/protocol/view.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";
import { ATTACK_MARKS } from "../../../client/render/fight/art/attack-marks.ts";
import { SHAPES, UNIT } from "../../../client/render/fight/art/shapes.ts";
import { EFFECT_SHAPES } from "../../../client/render/fight/art/effect-shapes.ts";
import { INK_TINT } from "../../../client/render/fight/batch.ts";
import { drawJumpHint, edgeTint } from "../../../client/render/fight/attacks/warning-style.ts";
import { TURN } from "../../../client/render/fight/easing.ts";
import { hasDecorations, type FightScene } from "../../../client/render/fight/scene.ts";

/** In px. */
const OVERHANG = 24;
const HINT_RANGE = 260;
const LEAST_RADIUS = 12;

type StretchPainter = (x: number, y: number, angle: number, length: number) => void;

/** A Ring as straight stretches, each by its middle and the way that it travels. Those outside the room are left out. */
function paintStretches({ frame }: FightScene, ring: VolleyView, paint: StretchPainter): void {
  const { tick, terrain } = frame.view;
  const radius = Math.max(LEAST_RADIUS, flownAt(ring, tick));
  if (radius >= ring.range) return;
  // So many keep each stretch within 1 px of the circle.
  const stretches = 8 * Math.ceil(Math.sqrt(radius) / 2.6);
  const length = 2 * (radius + ring.radius / 2) * Math.tan(Math.PI / stretches);
  for (let stretch = 0; stretch < stretches; stretch++) {
    const angle = (stretch / stretches) * TURN;
    const [x, y] = [ring.x + Math.cos(angle) * radius, ring.y + Math.sin(angle) * radius];
    const past = Math.max(terrain.left - x, x - terrain.right, terrain.top - y, y - terrain.bottom);
    if (past < OVERHANG) paint(x, y, angle, length);
  }
}

/** On the ground, under cover and figures. */
export function drawRingBand(scene: FightScene, ring: VolleyView): void {
  const { batch, palette } = scene;
  paintStretches(scene, ring, (x, y, angle, length) => {
    const [backX, backY] = [x - Math.cos(angle) * ring.radius, y - Math.sin(angle) * ring.radius];
    if (hasDecorations(scene)) {
      batch.draw(
        ATTACK_MARKS.ringWash,
        backX,
        backY,
        angle,
        Math.min(1.4, length / 30),
        (length * 0.97) / UNIT,
        palette.danger,
        0.8,
      );
      batch.draw(SHAPES.bar, x, y, angle, (ring.radius + 3) / UNIT, length / UNIT, INK_TINT, 1);
    }
    batch.draw(SHAPES.bar, backX, backY, angle, (ring.radius * 2) / UNIT, (length + 1) / UNIT, palette.danger, 1);
  });
}

/** Over everything, so that not even the Warden hides it. Where it nears the player's hero, it says to jump. */
export function drawRingCrest(scene: FightScene, ring: VolleyView): void {
  const { batch, frame } = scene;
  const tint = edgeTint("strong", scene);
  paintStretches(scene, ring, (x, y, angle, length) => {
    const [endX, endY] = [x + (Math.sin(angle) * length) / 2, y - (Math.cos(angle) * length) / 2];
    batch.draw(EFFECT_SHAPES.rule, endX, endY, angle + TURN / 4, length / EFFECT_SHAPES.rule.right, 0.6, tint, 0.85);
  });
  const own = frame.view.heroes.find(({ id }) => id === frame.heroId);
  if (!own) return;
  const radius = flownAt(ring, frame.view.tick);
  const gap = Math.hypot(own.x - ring.x, own.y - ring.y) - radius;
  if (radius < LEAST_RADIUS || gap < 0 || gap > HINT_RANGE) return;
  for (let hint = -1; hint <= 1; hint++) {
    const angle = Math.atan2(own.y - ring.y, own.x - ring.x) + (hint * 60) / radius;
    drawJumpHint(scene, ring.x + Math.cos(angle) * radius, ring.y + Math.sin(angle) * radius - 6, 1);
  }
}
