import {
  distancePast,
  box,
  BURSTS,
  drawJumpHint,
  edgeTint,
  EFFECT_SHAPES,
  fadeAlong,
  hasDecorations,
  INK,
  INK_TINT,
  line,
  mix,
  oval,
  shape,
  SHAPES,
  slowDown,
  TURN,
  UNIT,
  type AttackLook,
  type RenderScene,
} from "../../../client/render/look-api.ts";
import type { VolleyView } from "../../../shared/protocol/attacks.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";

/** In px. */
const OVERHANG = 24;
const HINT_RANGE = 260;
const LEAST_RADIUS = 12;

/** Trails behind a stretch of the ring that is `UNIT` long, upright, and travelling right. */
const WASH = shape(fadeAlong(box(-40, -16, 0, 16), [0, 0, -40, 0], 0.6, 0.2, 0));

type StretchPainter = (x: number, y: number, angle: number, length: number) => void;

/**
 * Paints a Ring as straight stretches, each given by its middle and its heading. Those outside the room are left out.
 */
function paintStretches({ frame }: RenderScene, ring: VolleyView, paint: StretchPainter): void {
  const { tick, terrain } = frame.view;
  const radius = Math.max(LEAST_RADIUS, flownAt(ring, tick));
  if (radius >= ring.range) return;
  // This many stretches keep each within 1 px of the true circle.
  const stretches = 8 * Math.ceil(Math.sqrt(radius) / 2.6);
  const length = 2 * (radius + ring.radius / 2) * Math.tan(Math.PI / stretches);
  for (let stretch = 0; stretch < stretches; stretch++) {
    const angle = (stretch / stretches) * TURN;
    const [x, y] = [ring.x + Math.cos(angle) * radius, ring.y + Math.sin(angle) * radius];
    const past = distancePast(terrain, x, y);
    if (past < OVERHANG) paint(x, y, angle, length);
  }
}

/** Goes on the ground, under cover and figures. */
function drawRingBand(scene: RenderScene, ring: VolleyView): void {
  const { batch, palette } = scene;
  paintStretches(scene, ring, (x, y, angle, length) => {
    const [backX, backY] = [x - Math.cos(angle) * ring.radius, y - Math.sin(angle) * ring.radius];
    if (hasDecorations(scene)) {
      batch.draw(WASH, backX, backY, angle, Math.min(1.4, length / 30), (length * 0.97) / UNIT, palette.danger, 0.8);
      batch.draw(SHAPES.bar, x, y, angle, (ring.radius + 3) / UNIT, length / UNIT, INK_TINT, 1);
    }
    batch.draw(SHAPES.bar, backX, backY, angle, (ring.radius * 2) / UNIT, (length + 1) / UNIT, palette.danger, 1);
  });
}

/**
 * Goes over everything, so that not even a boss hides the ring. Where it nears the player's hero, it has jump hints.
 */
function drawRingCrest(scene: RenderScene, ring: VolleyView): void {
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

/** A red ring that spreads over the ground. */
export default {
  icon: "M1 12a11 8 0 1 0 22 0a11 8 0 1 0-22 0zM4 12a8 5 0 1 0 16 0a8 5 0 1 0-16 0z",

  art: WASH,
  sign: shape(line(oval(0, 0, 14), 9, INK), line(oval(0, 0, 14), 5)),
  shots: {
    ground: (scene, { volleys }) => volleys.forEach((ring) => drawRingBand(scene, ring)),
    air: (scene, { volleys }) => volleys.forEach((ring) => drawRingCrest(scene, ring)),
  },
  /** A ring closes on the feet that the attack will spread from. */
  drawWindUp({ batch, palette }, { view: { x, y }, radius }, share) {
    const size = (radius * mix(3.4, 1.4, slowDown(share))) / UNIT;
    batch.draw(SHAPES.ring, x, y, 0, size, size * 0.45, palette.danger, share);
  },
  onAttack({ nowMs }, effects, { x, groundY, height }) {
    effects.burst(BURSTS.dust, x, groundY, height);
    effects.shake.add(nowMs, 0, height / 40);
  },
} satisfies AttackLook;
