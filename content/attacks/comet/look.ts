import {
  drawBullets,
  drawCharge,
  drawStroke,
  flat,
  INK,
  line,
  NO_TINT,
  oval,
  shape,
  SHAPES,
  UNIT,
  type AttackLook,
  type RenderScene,
  type ShotGroup,
} from "../../../client/render/look-api.ts";
import { flownAt } from "../../../shared/space/shot-contact.ts";

const COMET_TINT = 0xff8a24;
/** In px. */
const [TAIL, DOT_GAP] = [150, 38];

const FLAME = "M16 0 C16 -12 6 -16 -4 -15 L-30 -13 L-18 -6 L-40 0 L-18 6 L-30 13 L-4 15 C6 16 16 12 16 0 Z";
const COMET = shape(
  line(FLAME, 4, INK),
  flat(FLAME, "#ff7a1c"),
  flat(oval(1, 0, 11.5), "#ffd9a0"),
  flat(oval(3, 0, 7.5)),
);

/** Dots the way back, from the moment that it is thrown until the comet has passed. Only the way out lingers. */
function drawLines({ batch, frame }: RenderScene, { volleys }: ShotGroup): void {
  for (const volley of volleys.filter(({ lingerTicks }) => lingerTicks === 0)) {
    const { x, y, dirX, dirY, range } = volley;
    for (let along = range; along > Math.max(0, flownAt(volley, frame.view.tick)); along -= DOT_GAP) {
      const [dotX, dotY] = [x + dirX * along, y + dirY * along];
      drawStroke(batch, dotX, dotY, dotX - dirX * 14, dotY - dirY * 14, 5, COMET_TINT, 0.6);
    }
  }
}

function drawComets(scene: RenderScene, { volleys }: ShotGroup): void {
  const { batch } = scene;
  for (const volley of volleys)
    drawBullets(scene, volley, COMET_TINT, ({ x, y, z, size, heading, flown, rested }) => {
      // While it hangs at the end of its line, it turns to face the way back.
      const angle = Math.atan2(heading.y, heading.x) + Math.PI * Math.min(1, rested * 2);
      if (rested === 0) batch.draw(SHAPES.streak, x, y - z, angle, Math.min(flown, TAIL) / UNIT, size, COMET_TINT, 0.9);
      batch.draw(COMET, x, y - z, angle, size, size, NO_TINT, 1);
    });
}

/** An orange fireball on a dotted line. */
export default {
  icon: "M2 2l12 7-1-5 7 8a6 6 0 1 1-8 8l-8-7 5 1z",
  colour: COMET_TINT,
  sign: COMET,
  signTint: NO_TINT,
  shots: { ground: drawLines, air: drawComets },
  drawWindUp(scene, figure, share) {
    const { x, y, size } = drawCharge(scene, figure, share, COMET_TINT);
    scene.batch.draw(COMET, x, y, Math.atan2(figure.view.faceY, figure.view.faceX), size, size, NO_TINT, 1);
  },
} satisfies AttackLook;
