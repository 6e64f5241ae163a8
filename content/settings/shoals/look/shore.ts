import {
  flood,
  KERB_WIDTH,
  midpoints,
  mixColours,
  oval,
  polyline,
  row,
  spread,
  svg,
  tile,
  TURN,
  WALL_HEIGHT,
  wrapped,
  type Painter,
  type PlaneLook,
  type PropGroup,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import type { Rect } from "../../../../shared/protocol/space.ts";
import { materialsOf } from "./sand.ts";

/** In px. */
const LENGTH = 384;

const seaOf = ({ future }: Painter): number => (future ? 0x08202c : 0x1e3a3c);
const foamOf = ({ future }: Painter): number => (future ? 0x7fe8d0 : 0xe8dcc0);

/** A line of boulders that runs along x, so that the floor's edge is never in doubt. */
function boulders(painter: Painter): void {
  const { dark, pale, life } = materialsOf(painter);
  flood(painter, dark);
  for (let x = -LENGTH; x <= LENGTH; x += 32) {
    const [y, radius] = [Math.sin((x / LENGTH) * TURN * 5) * 3, 15 + Math.sin((x / LENGTH) * TURN * 3) * 3];
    painter.fill(oval(x, y, radius, KERB_WIDTH / 2 - 3), pale);
    painter.fill(oval(x + 2, y - 4, radius * 0.6, KERB_WIDTH / 6), life, 0.3);
  }
}

export const EDGES: NonNullable<PlaneLook["edges"]> = {
  kerbAcross: tile(LENGTH, KERB_WIDTH, boulders),
  kerbAlong: tile(KERB_WIDTH, LENGTH, (painter) => painter.at(0, 0, () => boulders(painter), { turn: TURN / 4 })),
  wall: tile(LENGTH, WALL_HEIGHT, (painter) => {
    flood(painter, seaOf(painter));
    flood(painter, painter.fading(-WALL_HEIGHT / 2, WALL_HEIGHT / 2, materialsOf(painter).ground));
    for (let x = -LENGTH; x <= LENGTH; x += 64) painter.stroke(svg`M${x} 0q32 22 64 0`, 3, foamOf(painter), 0.5);
  }),
  outside: tile(LENGTH, LENGTH, (painter) => {
    const anywhere = (): number => painter.detail.between(-0.5, 0.5) * LENGTH;
    flood(painter, seaOf(painter));
    for (let crest = 0; crest < 30; crest++)
      wrapped(painter, LENGTH, anywhere(), anywhere(), 40, () =>
        painter.stroke(svg`M-36 0q18 -9 36 0t36 0`, 2, foamOf(painter), 0.1 + (crest % 3) * 0.08),
      );
  }),
  outsideLook: "water",
};

/** Stakes with a net hung out to dry, where the Future has a row of tide turbines. */
const STAKES: SceneryArt = {
  width: 240,
  height: 150,
  below: 14,
  paint(painter) {
    const { future, tone } = painter;
    const { dark, pale, life } = materialsOf(painter);
    for (const x of [-80, 0, 80]) {
      painter.stroke(oval(x, 0, 20, 6), 1.6, foamOf(painter), 0.4);
      painter.line([x, 0, x, -104], 7, mixColours(dark, pale, 0.6));
      for (let blade = 0; future && blade < 3; blade++)
        painter.at(x, -104, () => painter.neon(polyline([5, 0, 32, 0]), 3, life, 0.8), {
          turn: x + (blade * TURN) / 3,
        });
    }
    if (future) return;
    const net = svg`M-80 -96Q-40 -76 0 -96Q40 -76 80 -96V-44Q40 -16 0 -40Q-40 -16 -80 -44Z`;
    painter.within(net, () => {
      for (let x = -170; x < 90; x += 11) painter.stroke(svg`M${x} -100l90 90m0 -90l-90 90`, 1, life, 0.5);
    });
    painter.stroke(net, 2, tone.rim);
  },
};

const BUOY: SceneryArt = {
  width: 80,
  height: 100,
  below: 12,
  paint(painter) {
    const { tone } = painter;
    painter.stroke(oval(0, 0, 30, 8), 1.6, foamOf(painter), 0.4);
    painter.solid(svg`M-20 0L-8 -50H8L20 0Z`, tone.cloth);
    painter.rect(-14, -28, 28, 8, foamOf(painter), 0.8);
    painter.glow(0, -58, 34, tone.light, 0.7);
    painter.fill(oval(0, -58, 6), tone.light);
  },
};

export function placeProps({ left, right, top, bottom }: Rect): PropGroup[] {
  const [bays, berths] = [midpoints(spread(left, right, 430)), midpoints(spread(top, bottom, 380))];
  const onSides = (out: number, down: number): { x: number; y: number }[] =>
    berths.flatMap((y) => row([left - out, right + out], y + down));
  return [
    {
      piece: STAKES,
      look: "standing",
      places: [...row(bays, top - 6), ...onSides(170, -60), ...row(bays, bottom + 190)],
    },
    { piece: BUOY, look: "afloat", places: onSides(90, 120) },
  ];
}
