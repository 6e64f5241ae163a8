import { createCanvas } from "../../paths.ts";
import { Painter, type SceneryArt } from "../painter.ts";
import { range } from "./distance.ts";
import { SKY } from "./sky.ts";

/** The hills are coloured for this parallax, at which a whole level would hardly move them. */
const PARALLAX = 0.025;

// prettier-ignore
const HILLS = [
  { x: -240, seed: -7600, piece: range(640, [[-210, 105, 150], [-90, 80, 186], [20, 95, 128], [130, 90, 84], [230, 80, 48]]) },
  { x: 420, seed: 18_800, piece: range(400, [[-110, 85, 52], [0, 72, 118], [100, 95, 164]]) },
];

/** A range's mist covers all that its canvas holds, so each range is painted apart and then copied on. */
function layOn({ context, future, tones }: Painter, { x, seed, piece }: (typeof HILLS)[number]): void {
  const { a: scale } = context.getTransform();
  const sheet = createCanvas(piece.width * scale, piece.height * scale);
  const { width, height } = sheet.canvas;
  sheet.setTransform(scale, 0, 0, scale, width / 2, height);
  piece.paint(new Painter(sheet, future ? "future" : "past", PARALLAX, seed, tones));
  context.globalAlpha = 1;
  context.drawImage(sheet.canvas, x - piece.width / 2, 1 - height / scale, width / scale, height / scale);
}

/** The sky and the farthest hills, which do not move against each other, as one piece. The sky is lowered by `sunset` px. */
export const skyWithHills = (sunset: number): SceneryArt => ({
  ...SKY,
  height: SKY.height - sunset,
  paint(painter) {
    painter.at(0, sunset, () => SKY.paint(painter));
    for (const hills of HILLS) layOn(painter, hills);
  },
});
