import {
  drawBullets,
  drawCharge,
  flat,
  hasDecorations,
  INK,
  INK_TINT,
  NO_TINT,
  oval,
  progress,
  shape,
  SHAPES,
  type AttackLook,
  type Bullet,
  type RenderScene,
  type ShotGroup,
} from "../../../client/render/look-api.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";

const RAIN_TINT = 0xffd92e;
/** A disc's shadow tells where it is over the ground, which matters only this near the player's hero. In px. */
const SHADOW_REACH = 260;

const DISC = shape(
  flat(oval(0, 0, 16), INK),
  flat(oval(0, 0, 13.8), "#ffc414"),
  flat(oval(0, 0, 10.5), "#ffe95c"),
  flat(oval(0, 0, 6), "#fffdf0"),
);

const disc = (x: number, y: number): string => `M${x - 3} ${y}a3 3 0 1 0 6 0a3 3 0 1 0-6 0z`;

function drawDiscs(scene: RenderScene, { volleys }: ShotGroup): void {
  const { batch, frame } = scene;
  const own = hasDecorations(scene) ? frame.view.heroes.find(({ id }) => id === frame.heroId) : undefined;
  const drawDisc = ({ x, y, z, size }: Bullet): void => {
    const nearness = own ? 1 - progress(lengthOf(own.x - x, own.y - y), SHADOW_REACH * 0.6, SHADOW_REACH) : 0;
    batch.draw(SHAPES.disc, x, y, 0, size * 0.3, size * 0.13, INK_TINT, 0.35 * nearness);
    batch.draw(DISC, x, y - z, 0, size, size, NO_TINT, 1);
  };
  for (const volley of volleys) drawBullets(scene, volley, RAIN_TINT, drawDisc);
}

/** Yellow discs. */
export default {
  icon: disc(5, 6) + disc(16, 4) + disc(11, 12) + disc(20, 15) + disc(6, 20),
  colour: RAIN_TINT,
  sign: DISC,
  signTint: NO_TINT,
  shots: { air: drawDiscs },
  drawWindUp(scene, figure, share) {
    const { x, y, size } = drawCharge(scene, figure, share, RAIN_TINT);
    scene.batch.draw(DISC, x, y, share * 3, size, size, NO_TINT, 1);
  },
} satisfies AttackLook;
