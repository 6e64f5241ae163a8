import {
  mixColours,
  oval,
  PAVING_DEPTH,
  PAVING_LENGTH,
  PAVING_WALL,
  polygon,
  polyline,
  type Painter,
} from "../../../../client/render/setting-api.ts";
import { dimmed, dye } from "./tones.ts";

const LEFT = -PAVING_LENGTH / 2;

/** Round cobbles, with petals and spent firecracker paper between them. */
function cobbles(painter: Painter): void {
  const { detail } = painter;
  for (let row = 0; row < 10; row++)
    for (let x = LEFT + (row % 2) * 12; x <= -LEFT; x += 24) {
      const isCut = Math.abs(x) === -LEFT;
      const stone = mixColours(0x1a3438, 0x35585a, isCut ? 0.4 : detail.next());
      painter.fill(oval(x, row * 12 + 6, 11.2, 5.4), stone);
      painter.fill(oval(x - 1, row * 12 + 3.6, 7, 1.4), 0x8fc8b0, 0.16);
    }
  for (let scrap = 0; scrap < 70; scrap++)
    painter.rect(detail.between(LEFT, -LEFT - 4), detail.between(4, PAVING_DEPTH - 4), 3.5, 2, 0xb8443a, 0.7);
}

/** Tread plate, with arrows that lead shoppers on. */
function plates(painter: Painter): void {
  const { detail, tone } = painter;
  for (let x = LEFT; x < -LEFT; x += 96) {
    for (const y of [0, 60]) painter.rect(x + 1, y + 1, 94, 58, mixColours(0x241036, 0x38184c, detail.next()));
    for (let stud = 0; stud < 48; stud++) {
      const [left, top] = [x + 6 + (stud % 8) * 11.5, 8 + Math.floor(stud / 8) * 20];
      painter.line([left, top, left + 4, top + (stud % 2 ? 4 : -4)], 1.2, tone.rim, 0.22);
    }
    painter.fill(polygon([x + 30, 88, x + 46, 88, x + 62, 98, x + 46, 108, x + 30, 108, x + 46, 98]), tone.light, 0.22);
  }
}

/** The Broker's floor has a runner down it, with a coin woven in at each pace. */
function runner(painter: Painter): void {
  const { tone } = painter;
  painter.rect(LEFT, 22, PAVING_LENGTH, 74, dimmed(painter, tone.cloth, painter.future ? 0.16 : 0.4));
  for (const y of [27, 91]) painter.line([LEFT, y, -LEFT, y], 2, tone.light, 0.4);
  for (let x = LEFT + 48; x < -LEFT; x += 96) {
    painter.stroke(oval(x, 59, 22), 2, tone.light, 0.3);
    painter.rect(x - 7, 52, 14, 14, tone.light, 0.25);
  }
}

export function paintStreet(painter: Painter, isCourt: boolean): void {
  const { tone, future } = painter;
  painter.rect(LEFT, 0, PAVING_LENGTH, PAVING_DEPTH + PAVING_WALL, tone.shadow);
  (future ? plates : cobbles)(painter);
  if (isCourt) runner(painter);
  // The far rows are squeezed into few pixels, where strong lines would crawl.
  painter.rect(
    LEFT,
    0,
    PAVING_LENGTH,
    PAVING_DEPTH,
    painter.fading(0, PAVING_DEPTH / 2, future ? 0x38184c : 0x2c3c38),
    0.75,
  );
  for (let pool = 0; pool < 4; pool++)
    painter.glow(LEFT + 96 + pool * 192, 16, 92, future ? dye(painter, pool) : 0xff9a50, 0.2);
  painter.rect(LEFT, PAVING_DEPTH, PAVING_LENGTH, PAVING_WALL, tone.shadow);
  for (let x = LEFT; x < -LEFT; x += 48) painter.rect(x + 1, PAVING_DEPTH + 3, 46, 12, dimmed(painter, tone.rim, 0.16));
  const kerb = polyline([LEFT, PAVING_DEPTH, -LEFT, PAVING_DEPTH]);
  if (future) painter.neon(kerb, 1.6, tone.cloth, 0.75);
  else painter.stroke(kerb, 2.6, tone.rim, 0.65);
}
