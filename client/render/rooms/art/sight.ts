import type { Painter, SceneryArt } from "../../scenery/painter.ts";
import { oval } from "../../paths.ts";

const OUTLINE = 0x0c0812;

const MATERIALS = {
  past: {
    wood: 0x7a4c2c,
    dark: 0x3c2620,
    stone: 0x8a7c68,
    metal: 0xd0a04c,
    paper: 0xe8d8b0,
    cloth: 0xa03a30,
    glass: 0x5cb0a8,
  },
  future: {
    wood: 0x3c4878,
    dark: 0x1c2244,
    stone: 0x5c6890,
    metal: 0x8cb0d0,
    paper: 0xb8cce8,
    cloth: 0x7c4c9c,
    glass: 0x4c9cc8,
  },
};

type Material = keyof typeof MATERIALS.past;

/** Paints the parts of a set piece in the era's materials. Paths are in SVG's notation, in px from the middle of its foot. */
interface SightPainter {
  /** An outlined shape, shaded toward its foot. */
  readonly solid: (path: Path2D | string, material: Material) => void;
  /** An outlined bar along a path. */
  readonly bar: (path: Path2D | string, width: number, material: Material) => void;
  /** A line with no outline. */
  readonly mark: (path: Path2D | string, width: number, material: Material) => void;
  /** A flame or a lamp. */
  readonly light: (x: number, y: number, radius: number) => void;
}

/** The set piece of an event or scenery room. Like furniture, it is paler than scenery and outlined. */
export const sight = (paint: (parts: SightPainter, painter: Painter) => void): SceneryArt => ({
  width: 320,
  height: 280,
  below: 50,
  paint(painter) {
    const colours = MATERIALS[painter.future ? "future" : "past"];
    const mark: SightPainter["mark"] = (path, width, material) =>
      painter.stroke(new Path2D(path), width, colours[material]);
    painter.glow(0, -110, 158, painter.tone.light, 0.22);
    painter.fill(oval(0, 2, 124, 24), OUTLINE, 0.5);
    paint(
      {
        mark,
        solid(path, material) {
          const outline = new Path2D(path);
          painter.stroke(outline, 4, OUTLINE);
          painter.fill(outline, colours[material]);
          painter.fill(outline, painter.fading(10, -170, OUTLINE), 0.4);
        },
        bar(path, width, material) {
          painter.stroke(new Path2D(path), width + 4, OUTLINE);
          mark(path, width, material);
        },
        light(x, y, radius) {
          painter.glow(x, y, radius * 6, painter.tone.light, 0.7);
          painter.fill(oval(x, y, radius), painter.tone.light);
        },
      },
      painter,
    );
  },
});
