import {
  drawBullets,
  drawCharge,
  flat,
  INK,
  line,
  NO_TINT,
  progress,
  pulse,
  shape,
  SHAPES,
  star,
  UNIT,
  type AttackLook,
  type RenderScene,
  type ShotGroup,
} from "../../../client/render/look-api.ts";

const STAR_TINT = 0xffe45c;

const OUTLINE = star(4, 21, 8);
const STAR = shape(line(OUTLINE, 5, INK), flat(OUTLINE, "#ffd92e"), flat(star(4, 12, 4.5)));

function drawStars(scene: RenderScene, { volleys }: ShotGroup): void {
  const { batch, beat, palette } = scene;
  for (const volley of volleys)
    drawBullets(scene, volley, STAR_TINT, ({ x, y, z, size, flown, rested }) => {
      // A star that has stopped sinks to its ring on the floor, which closes as its time runs out.
      const height = z * (1 - progress(rested, 0, 0.08));
      const ring = (volley.radius * (2.1 - rested)) / UNIT;
      if (rested > 0) batch.draw(SHAPES.ring, x, y, 0, ring, ring, palette.danger, 1);
      const swell = size * (rested > 0 ? 1 + 0.12 * pulse(beat) : 1);
      batch.draw(STAR, x, y - height, (flown - volley.range) / 40, swell, swell, NO_TINT, 1);
    });
}

/** Yellow four-pointed stars, which spin out and then lie still in red rings. */
export default {
  icon: "M8 1l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM18 12l1.5 4.5L24 18l-4.5 1.5L18 24l-1.5-4.5L12 18l4.5-1.5z",
  colour: STAR_TINT,
  sign: STAR,
  signTint: NO_TINT,
  shots: { air: drawStars },
  drawWindUp(scene, figure, share) {
    const { x, y, size } = drawCharge(scene, figure, share, STAR_TINT);
    scene.batch.draw(STAR, x, y, share * 6, size, size, NO_TINT, 1);
  },
} satisfies AttackLook;
