import {
  drawBullets,
  drawCharge,
  flat,
  INK,
  line,
  NO_TINT,
  shape,
  type AttackLook,
  type RenderScene,
  type ShotGroup,
} from "../../../client/render/look-api.ts";

const CREST_TINT = 0xc45cff;

const OUTLINE = "M-12 -17 C22 -18 22 18 -12 17 Q2 0 -12 -17 Z";
const CREST = shape(line(OUTLINE, 5, INK), flat(OUTLINE, "#b040ff"), flat("M-2 -13 C17 -9 17 9 -2 13 Q11 0 -2 -13 Z"));

function drawCrests(scene: RenderScene, { volleys }: ShotGroup): void {
  for (const volley of volleys)
    drawBullets(scene, volley, CREST_TINT, ({ x, y, z, size, heading }) =>
      scene.batch.draw(CREST, x, y - z, Math.atan2(heading.y, heading.x), size, size, NO_TINT, 1),
    );
}

const crest = (y: number): string => `M7 ${y}c12 0 12 6 0 6q4-3 0-6z`;

/** A row of purple crescents. Each is as wide as its shot, so the gap is as wide as it looks. */
export default {
  icon: crest(0) + crest(6) + crest(18),
  colour: CREST_TINT,
  sign: CREST,
  signTint: NO_TINT,
  shots: { air: drawCrests },
  drawWindUp(scene, figure, share) {
    const { x, y, size } = drawCharge(scene, figure, share, CREST_TINT);
    const { faceX, faceY } = figure.view;
    for (const aside of [-30 * share, 0, 30 * share])
      scene.batch.draw(CREST, x - faceY * aside, y + faceX * aside, Math.atan2(faceY, faceX), size, size, NO_TINT, 1);
  },
} satisfies AttackLook;
