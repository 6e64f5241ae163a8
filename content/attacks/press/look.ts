import {
  box,
  cellsOf,
  drawnArea,
  flat,
  INK,
  isBuilt,
  isPlane,
  line,
  NO_TINT,
  noise,
  oval,
  particleCount,
  progress,
  shape,
  SHAPES,
  slowDown,
  solid,
  TURN,
  type AttackLook,
  type Fixture,
  type Path,
  type RenderScene,
} from "../../../client/render/look-api.ts";

/** The art is drawn for a square of this side, and an area is divided into heads of about `HEAD` px. */
const SIDE = 100;
const HEAD = 170;
/** How high a head waits over its bed, in px. */
const STROKE = 170;
/** In beats: the fall, the rest on the bed, and the climb back. */
const [FALL, REST, CLIMB] = [0.5, 0.3, 0.7];

const RIVETS = [-42, 42].flatMap((x) => [-42, 0, 42].map((y) => oval(x, y, 2.4))).join(" ");
const stripes = (top: number, bottom: number): Path =>
  [-48, -28, -8, 12, 32]
    .map((x) => `M${x} ${bottom} L${x + 6} ${top} L${x + 16} ${top} L${x + 10} ${bottom} Z`)
    .join(" ");
/** The die: one link of a chain. */
const DIE = "M-12 -16 L12 -16 C34 -16 34 16 12 16 L-12 16 C-34 16 -34 -16 -12 -16 Z";

const ART = {
  past: {
    bed: shape(
      flat(box(-50, -50, 50, 50), "#0e0a0a"),
      solid(box(-47, -47, 47, 47), "#4a403e", 3),
      flat(box(-36, -36, 36, 36), "#332b2b"),
      line(DIE, 9, "#171111"),
      line(DIE, 3, "#8a4420"),
      flat(RIVETS, "#9a8570"),
    ),
    head: shape(
      solid(box(-48, 22, 48, 50), "#2e2628", 3),
      line("M-47 44 L47 44", 3, "#e8702a"),
      solid(box(-48, -72, 48, 24), "#6a5c58", 5),
      line("M-47 -52 L47 -52 M-47 4 L47 4", 6, "#a87a3c"),
      solid(oval(0, -24, 22, 18), "#3a3032", 3),
      solid("M-13 -84 L13 -84 L13 -24 Q0 -14 -13 -24 Z", "#7a5232", 4),
    ),
  },
  future: {
    bed: shape(
      flat(box(-50, -50, 50, 50), "#10171a"),
      flat(box(-48, -48, 48, 48), "#b8a232"),
      flat(`${stripes(-48, -40)} ${stripes(40, 48)}`, "#10171a"),
      solid(box(-44, -39, 44, 39), "#2a373c", 2),
      line(DIE, 8, "#151e21"),
      line(DIE, 2, "#6fa83a"),
    ),
    head: shape(
      solid(box(-48, 22, 48, 50), "#e0c53c", 2),
      flat(stripes(26, 49), INK),
      solid("M-40 -72 L40 -72 L48 -62 L48 24 L-48 24 L-48 -62 Z", "#c4d0d2", 5),
      line("M-38 12 L38 12", 3, "#8fe03a"),
      solid(oval(0, -24, 24, 19), "#56666c", 3),
      solid("M-11 -84 L11 -84 L11 -24 Q0 -16 -11 -24 Z", "#eef6f6", 4),
    ),
  },
  /** It stands on the origin. */
  post: shape(
    solid("M-11 4 L-11 -6 L-6 -10 L-6 -58 L6 -58 L6 -10 L11 -6 L11 4 Z", "#8a8488", 3),
    solid(box(-10, -68, 10, -56), "#56505a", 2),
  ),
};

/** From 0 on the bed to 1 at the top of its stroke. */
const heightOf = ({ state, sinceBeats, untilBeats }: Fixture): number =>
  state === "running" ? Math.min(slowDown(progress(untilBeats, 0, FALL)), progress(sinceBeats, REST, REST + CLIMB)) : 1;

function drawSparks(scene: RenderScene, { state, sinceBeats }: Fixture, x: number, y: number, reach: number): void {
  const age = sinceBeats / 0.8;
  const { glow } = scene.palette.era[scene.frame.view.phase];
  for (let spark = state === "running" && age < 1 ? particleCount(10, scene) : 0; spark > 0; spark--) {
    const [turn, away] = [noise(spark, x + y) * TURN, reach + 90 * slowDown(age) * noise(spark, 1)];
    scene.batch.draw(
      SHAPES.spark,
      x + Math.cos(turn) * away,
      y + Math.sin(turn) * away * 0.7,
      turn,
      1.6,
      1.2,
      glow,
      1 - age,
    );
  }
}

/** A trip hammer in the Past, and a hydraulic press in the Future. From above, a raised head is left out, so that it hides nothing. */
export default {
  icon: "M10 2h4v6h6v6H4V8h6zM2 18h20v4H2z",
  art: ART,
  fixture: {
    ground(scene, fixture) {
      if (!isBuilt(scene, fixture)) return;
      const { batch, frame } = scene;
      const area = drawnArea(scene, fixture.hazard);
      for (const { x, y, width, depth } of cellsOf(area, HEAD))
        batch.draw(ART[frame.view.phase].bed, x, y, 0, width / SIDE, depth / SIDE, NO_TINT, 1);
      const tall = isPlane(scene) ? 1 : (STROKE + SIDE) / 68;
      for (const y of isPlane(scene) ? [area.top, area.bottom] : [area.top])
        for (const x of [area.left - 8, area.right + 8]) batch.draw(ART.post, x, y, 0, 1, tall, NO_TINT, 1);
    },
    air(scene, fixture) {
      if (!isBuilt(scene, fixture)) return;
      const { head } = ART[scene.frame.view.phase];
      const height = heightOf(fixture);
      const alpha = isPlane(scene) ? 1 - progress(height, 0.25, 1) : 1;
      for (const { x, y, width, depth } of cellsOf(drawnArea(scene, fixture.hazard), HEAD)) {
        const [foot, scaleY] = isPlane(scene) ? [y, depth / SIDE] : [y - 40, 0.8];
        if (alpha > 0) scene.batch.draw(head, x, foot - height * STROKE, 0, width / SIDE, scaleY, NO_TINT, alpha);
        drawSparks(scene, fixture, x, y, width / 2);
      }
    },
  },
} satisfies AttackLook;
