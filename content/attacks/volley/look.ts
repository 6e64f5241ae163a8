import {
  drawBullets,
  drawCharge,
  flat,
  hasDecorations,
  INK,
  line,
  NO_TINT,
  shape,
  SHAPES,
  UNIT,
  type AttackLook,
  type Bullet,
  type RenderScene,
  type ShotGroup,
} from "../../../client/render/look-api.ts";

const VOLLEY_TINT = 0xb657ff;

const OUTLINE = "M19 0 L-11 -13 L-5 -3.5 L-24 0 L-5 3.5 L-11 13 Z";
const DART = shape(
  line(OUTLINE, 6, INK),
  line(OUTLINE, 2.6, "#e9ccff"),
  flat(OUTLINE, "#a63dff"),
  flat("M13 0 L-2 -4 L-9 0 L-2 4 Z"),
);

const dart = (x: number, y: number): string => `M${x} ${y}l9 2.5-9 2.5 2-2.5z`;

function drawDarts(scene: RenderScene, { volleys }: ShotGroup): void {
  const { batch } = scene;
  const drawDart = ({ x, y, z, size, heading, flown }: Bullet): void => {
    const angle = Math.atan2(heading.y, heading.x);
    if (hasDecorations(scene))
      batch.draw(SHAPES.streak, x, y - z, angle, Math.min(flown, 90) / UNIT, size * 0.7, VOLLEY_TINT, 0.8);
    batch.draw(DART, x, y - z, angle, size * 1.05, size * 1.25, NO_TINT, 1);
  };
  for (const volley of volleys) drawBullets(scene, volley, VOLLEY_TINT, drawDart);
}

/** Purple darts. */
export default {
  icon: dart(1, 2) + dart(7, 9.5) + dart(13, 17),
  colour: VOLLEY_TINT,
  sign: DART,
  signTint: NO_TINT,
  shots: { air: drawDarts },
  drawWindUp(scene, figure, share) {
    const { x, y, size } = drawCharge(scene, figure, share, VOLLEY_TINT);
    scene.batch.draw(DART, x, y, Math.atan2(figure.view.faceY, figure.view.faceX), size, size, NO_TINT, 1);
  },
} satisfies AttackLook;
