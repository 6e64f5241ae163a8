import { box, oval, polyline, svg, type Painter, type SceneryArt } from "../../../../client/render/setting-api.ts";
import { lit } from "./tones.ts";
import { lancet, WINDOWS, type Window } from "./windows.ts";

/** The size of one bay of the far wall, and of one bay of the frame that stands before it, in px. */
export const BAY = { width: 340, height: 330 };
export const FRAME = { width: 620, height: 430 };

/** The height of a window's foot in its bay, in px. */
const SILL = 46;

/** Upright boards in the Past, and a shell of curved ribs in the Future. */
function cladding(painter: Painter): void {
  const { detail, tone } = painter;
  const half = BAY.width / 2;
  if (painter.future) {
    for (const side of [-1, 1])
      for (const bulge of [76, 112, 146]) {
        const rib = svg`M${side * half} 0C${side * bulge} -90 ${side * bulge} -240 ${side * half} ${-BAY.height}`;
        painter.stroke(rib, bulge === 76 ? 5 : 2, tone.rim, 0.45);
      }
    for (const x of [-half, half]) painter.glow(x, -BAY.height / 2, 34, tone.light, 0.45);
    return;
  }
  for (let x = -half; x < half; x += 20) {
    painter.rect(x + 1, -BAY.height, 18, BAY.height, lit(painter, detail.between(0, 0.24)));
    painter.rect(x + 1, -detail.between(30, 300), 18, 1.2, tone.shadow);
  }
}

function paintBay(painter: Painter, window: Window): void {
  const { tone, future } = painter;
  const [left, light] = [-BAY.width / 2 - 2, window.light[future ? "future" : "past"]];
  const [wall, opening] = [box(left, -BAY.height - 2, BAY.width + 4, BAY.height + 4), window.opening()];
  wall.addPath(opening, { f: -SILL });
  painter.fill(wall, tone.body);
  painter.within(wall, () => {
    cladding(painter);
    painter.glow(0, -160, 168, light, 0.5);
  });
  painter.at(0, -SILL, () => {
    painter.within(opening, () => {
      window.glaze(painter);
      // The fight must be brighter than the glass behind it.
      painter.fill(opening, tone.shadow, future ? 0.48 : 0.3);
    });
    painter.stroke(opening, 9, future ? lit(painter, 0.5) : tone.shadow);
    painter.stroke(opening, 1.6, future ? tone.light : tone.rim, 0.7);
  });
  painter.solid(box(-120, -SILL, 240, 8), tone.shadow);
  painter.solid(box(left, 2 - BAY.height, BAY.width + 4, 15), tone.shadow);
}

/** One bay of the tower's far wall for each kind of window. The sky shows through it. */
export const WALLS = WINDOWS.map((window): SceneryArt => ({
  width: BAY.width + 2,
  height: BAY.height + 1,
  below: 1,
  paint: (painter) => paintBay(painter, window),
}));

/** The rail on top of the wall, beyond which there is only sky. */
export const PARAPET: SceneryArt = {
  width: BAY.width + 2,
  height: 120,
  below: 2,
  paint(painter) {
    const half = BAY.width / 2;
    for (let x = 17 - half; x < half; x += 34) painter.beam(lancet(x, 15, 34), 3);
    painter.solid(box(-half - 2, -40, BAY.width + 4, 6));
    painter.solid(svg`M-11 2V-56L-15 -60L-7 -66L0 -116L7 -66L15 -60L11 -56V2Z`);
    painter.glow(0, -52, 14, painter.tone.light, 0.6);
  },
};

/** A king post with its braces and straps in the Past, and a column that branches like a bone in the Future. */
export const POST: SceneryArt = {
  width: 300,
  height: FRAME.height + 1,
  below: 1,
  paint(painter) {
    const { tone } = painter;
    const top = -FRAME.height;
    if (painter.future) {
      for (const side of [-1, 1]) {
        const limb = svg`M0 -150Q${side * 6} ${top + 40} ${side * 146} ${top + 14}Q${side * 20} ${top + 10} 0 -250Z`;
        painter.solid(limb, lit(painter, 0.3));
      }
      painter.solid(box(-9, top - 3, 18, FRAME.height + 6), lit(painter, 0.3));
      painter.neon(polyline([0, 2, 0, top - 2]), 1.4, tone.light, 0.7);
      return;
    }
    for (const side of [-1, 1]) painter.beam(polyline([0, top + 140, side * 130, top + 12]), 14);
    painter.solid(box(-15, top - 3, 30, FRAME.height + 6));
    for (const x of [-7, 3, 9]) painter.line([x, 0, x + 2, top / 2, x, top], 0.8, tone.rim, 0.25);
    for (const y of [top + 130, -110]) {
      painter.solid(box(-17, y, 34, 13), lit(painter, 0.5));
      for (const x of [-9, 9]) painter.fill(oval(x, y + 6.5, 2), tone.cloth);
    }
    painter.glow(0, -190, 60, tone.light, 0.3);
    painter.solid(box(-7, -202, 14, 22), tone.light);
    painter.solid(svg`M-11 -201L0 -212L11 -201Z`);
  },
};

/** The beam that the posts carry. It has no lit edge, which would make it look like a floor. */
export const TIE_BEAM: SceneryArt = {
  width: FRAME.width + 2,
  height: 4,
  below: 22,
  paint: (painter) =>
    painter.rect(-FRAME.width / 2 - 3, 0, FRAME.width + 6, painter.future ? 14 : 20, painter.tone.body),
};
