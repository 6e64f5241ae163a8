import {
  box,
  garland,
  oval,
  polygon,
  roof,
  stilts,
  svg,
  TURN,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { paintHourglass } from "./stalls.ts";
import { dimmed } from "./tones.ts";

/** Lit paper on a frame in the Past, and a hologram in the Future. */
function paper(painter: Painter, path: Path2D): void {
  const { tone } = painter;
  if (!painter.future) {
    painter.fill(path, dimmed(painter, 0xf0c890, 0.5));
    return painter.stroke(path, 1.4, dimmed(painter, 0xc8642c, 0.7));
  }
  painter.fill(path, 0x58c8ff, 0.2);
  painter.within(path, () => {
    for (let y = -260; y < 20; y += 5) painter.rect(-90, y, 180, 1.2, 0x9fe0ff, 0.22);
  });
  painter.neon(path, 1.2, 0x7fd8ff, 0.7);
  painter.stroke(path, 0.6, tone.cloth, 0.4);
}

/** Where the cat's paw joins its shoulder. */
export const CAT_SHOULDER = { x: -48, lift: 150 };

/** A beckoning cat, as tall as a house, on a tower of scaffolding. */
export const LUCKY_CAT: SceneryArt = {
  width: 260,
  height: 300,
  paint(painter) {
    const ink = painter.future ? painter.tone.cloth : dimmed(painter, 0xa23a34, 0.9);
    stilts(painter, -74, 74, 64);
    painter.glow(0, -160, 128, painter.future ? 0x58c8ff : painter.tone.light, 0.26);
    paper(painter, svg`M-56 -66Q-72 -130 -40 -168H40Q72 -130 56 -66Z`);
    paper(painter, svg`M-50 -214L-48 -256L-20 -236Q0 -240 20 -236L48 -256L50 -214Q66 -164 0 -160Q-66 -164 -50 -214Z`);
    const face = svg`M-34 -204q10 -12 20 0M14 -204q10 -12 20 0M-12 -186q6 8 12 -3q6 11 12 3M-36 -190h-26M-36 -184l-24 7M36 -190h26M36 -184l24 7`;
    painter.stroke(face, 2.2, ink);
    painter.stroke(svg`M-40 -164Q0 -146 40 -164`, 6, ink);
    painter.fill(oval(0, -148, 7), painter.tone.light, 0.9);
    painter.fill(oval(14, -102, 24, 30), dimmed(painter, painter.tone.light, 0.6), 0.8);
    paintHourglass(painter, 14, -102, 18, ink);
  },
};

export const CAT_PAW: SceneryArt = {
  width: 70,
  height: 84,
  below: 18,
  paint: (painter) => paper(painter, svg`M12 8Q-22 10 -22 -50Q-22 -72 -4 -72Q12 -70 8 -50Q4 -30 14 -20Z`),
};

/** The centre of the Broker's great glass, above the water. */
export const GLASS_HEIGHT = 196;

/** The Broker's counting house: two wings of shelved hours, and between them a ring for her great glass. */
export const COUNTING_HOUSE: SceneryArt = {
  width: 640,
  height: 380,
  paint(painter) {
    const { tone, detail } = painter;
    for (const x of [-196, 196]) {
      painter.solid(box(x - 84, -232, 168, 232));
      for (let y = -200; y < -50; y += 36) {
        painter.rect(x - 74, y - 15, 148, 30, dimmed(painter, tone.light, 0.1));
        for (let place = -60; place <= 60; place += 20)
          if (detail.chance(0.8))
            paintHourglass(painter, x + place, y + 2, 9, dimmed(painter, tone.light, detail.between(0.4, 0.9)));
      }
      roof(painter, x, -228, 116, 44);
    }
    painter.solid(polygon([-70, 0, -30, -96, 30, -96, 70, 0]));
    painter.glow(0, -GLASS_HEIGHT, 170, tone.light, 0.24);
    painter.beam(oval(0, -GLASS_HEIGHT, 104), 12);
    for (let hour = 0; hour < 12; hour++)
      painter.at(0, -GLASS_HEIGHT, () => painter.rect(-2, 99, 4, 10, tone.light, 0.8), { turn: (hour * TURN) / 12 });
    roof(painter, 0, -304, 120, 40, 0.2);
    for (const side of [-1, 1]) garland(painter, [side * 112, -316, side * 304, -250], 14, 5, 4.5);
    painter.mist(90, 0.4);
  },
};

export const GREAT_GLASS: SceneryArt = {
  width: 130,
  height: 92,
  below: 92,
  paint: (painter) =>
    paintHourglass(painter, 0, 0, 74, dimmed(painter, painter.future ? painter.tone.cloth : painter.tone.light, 0.7)),
};
