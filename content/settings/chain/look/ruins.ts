import {
  hall,
  mixColours,
  oval,
  pagoda,
  polygon,
  svg,
  TURN,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";

/** A sliver of stopped time, with the marks of a dial along its edge. */
function shard(painter: Painter, x: number, y: number, size: number, turn: number): void {
  const { tone } = painter;
  const outline = polygon([0, -size, size * 0.26, -size * 0.2, size * 0.14, size * 0.7, -size * 0.22, size * 0.1]);
  painter.at(
    x,
    y,
    () => {
      painter.fill(outline, tone.cloth, 0.22);
      painter.fill(polygon([0, -size, size * 0.26, -size * 0.2, size * 0.14, size * 0.7]), tone.cloth, 0.3);
      painter.stroke(outline, 0.9, mixColours(tone.cloth, 0xffffff, 0.35), 0.85);
      for (let mark = 1; mark < 5; mark++)
        painter.line([0, size * (mark * 0.25 - 0.8), size * 0.1, size * (mark * 0.25 - 0.8)], 0.8, tone.light, 0.8);
    },
    { turn },
  );
}

/** A strand of weed from (x, y), which rises if `length` is positive and hangs if not. In the Future its tip glows. */
export function weed(painter: Painter, x: number, y: number, length: number, width: number): void {
  const { shape, tone, future } = painter;
  const bend = shape.between(-0.22, 0.22) * length;
  const blade = svg`M${x - width} ${y}q${bend} ${-length * 0.3} ${bend * 0.2} ${-length * 0.55}t${width} ${-length * 0.45}q${width - bend} ${length * 0.25} ${width * 0.6} ${length * 0.5}t${width * 0.4 - bend * 0.2} ${length * 0.5}z`;
  painter.fill(blade, future ? tone.rim : tone.cloth, future ? 0.55 : 1);
  if (!future) return;
  painter.glow(x + bend * 0.2, y - length, width * 3.5, tone.light, 0.5);
  painter.fill(oval(x + bend * 0.2, y - length, width * 0.5), tone.light);
}

/** A bank of silt that a ruin stands in, which fades out under it. */
function bank(painter: Painter, half: number, height: number): void {
  const { body } = painter.tone;
  const silt = painter.vertical(-height, 24, [
    [0, body, 1],
    [0.6, body, 1],
    [1, body, 0],
  ]);
  painter.fill(svg`M${-half} 24q${half * 0.4} ${-height - 30} ${half} ${-height - 24}t${half} ${height + 24}z`, silt);
}

/** A quarter of the city, with every house fallen a different way. */
export const drownedQuarter = (width: number, size: number): SceneryArt => ({
  width: width + size * 6,
  height: size * 9,
  below: 26,
  paint(painter) {
    const { shape } = painter;
    for (let x = -width / 2 + size * 2; x < width / 2 - size; x += size * shape.between(1.9, 3.2)) {
      const [turn, floors, isTower] = [shape.between(-0.26, 0.26), Math.floor(shape.between(1, 4)), shape.chance(0.3)];
      painter.at(
        x,
        2,
        () => (isTower ? pagoda(painter, 0, 0, size * 0.9, floors + 3) : hall(painter, 0, 0, size * 1.3, floors, size)),
        { turn },
      );
    }
    painter.atop(() => painter.rect(-width, -size * 9, width * 2, size * 10, painter.tone.haze, 0.3));
    bank(painter, width / 2 + size * 3, size * 0.5);
  },
});

/** A pagoda that leans under its weed. In the Future its top hangs where it broke off, among shards. */
export const leaningTower = (half: number, tiers: number, turn: number): SceneryArt => ({
  width: half * 5 + 2 * Math.abs(turn) * half * (tiers + 3),
  height: half * (tiers + 3),
  below: 26,
  paint(painter) {
    const { shape, detail, tone, future } = painter;
    painter.at(
      0,
      0,
      () => {
        pagoda(painter, 0, 0, half, tiers);
        painter.atop(() => painter.rect(-half * 3, -half * (tiers + 3), half * 6, half * (tiers + 3), tone.haze, 0.42));
        for (let tier = 1; tier <= tiers; tier++)
          for (const side of [-1, 1])
            weed(
              painter,
              side * half * (1.25 - (tier / tiers) * 0.6) * shape.between(0.8, 1.05),
              -tier * half * 0.98 + 2,
              -shape.between(0.3, 0.8) * half,
              2.2,
            );
        if (!future) return;
        const breakY = -half * 0.98 * (tiers - 2.5);
        painter.context.clearRect(-half * 2, breakY - half * 0.4, half * 4, half * 0.8);
        for (let piece = 0; piece < 9; piece++)
          shard(
            painter,
            detail.between(-1.7, 1.7) * half,
            breakY + detail.between(-0.5, 0.5) * half,
            detail.between(0.2, 0.5) * half,
            detail.between(0, TURN),
          );
      },
      { turn },
    );
    bank(painter, half * 2.4, half * 0.4);
  },
});

/** The outline of a link that lies along x, with its hole. */
export function linkPath(length: number, breadth: number, bar: number): Path2D {
  const path = new Path2D();
  path.roundRect(-length / 2, -breadth / 2, length, breadth, breadth / 2);
  if (bar < breadth / 2)
    path.roundRect(-length / 2 + bar, -breadth / 2 + bar, length - 2 * bar, breadth - 2 * bar, breadth / 2 - bar);
  return path;
}

/** From one flat link of the far chain to the next, in px on the screen. */
export const CHAIN_PITCH = 250;

/** A flat link, and the one that hangs from it edge on. They run down to the right at this angle. */
export const farLinks = (turn: number): SceneryArt => ({
  width: 440,
  height: 76,
  below: 130,
  paint(painter) {
    const { tone, shape, future } = painter;
    const pitch = CHAIN_PITCH / Math.cos(turn);
    painter.at(
      0,
      0,
      () => {
        painter.solid(linkPath(172, 100, 25));
        painter.stroke(linkPath(158, 86, 50), 2, future ? tone.cloth : tone.rim, future ? 0.55 : 0.3);
        painter.at(pitch / 2, 0, () => painter.solid(linkPath(pitch - 104, 27, 27), tone.shadow));
        for (let strand = 0; strand < 7; strand++)
          weed(painter, shape.between(-50, 50), 47, -shape.between(14, 52), 2.4);
      },
      { turn },
    );
  },
});

/** Where the great anchor's ring is, from its foot, in px. */
export const ANCHOR_RING = { x: -150, y: -262 };

/** The anchor that the harbour's time hangs on, with a dial in its crown. One fluke is in the sea bed. */
export const GREAT_ANCHOR: SceneryArt = {
  width: 620,
  height: 330,
  below: 26,
  paint(painter) {
    const { tone, future } = painter;
    painter.glow(0, -120, 200, future ? tone.cloth : tone.light, 0.3);
    painter.context.save();
    painter.context.clip(polygon([-310, -330, 310, -330, 310, 6, -310, 6]));
    painter.at(
      ANCHOR_RING.x,
      ANCHOR_RING.y,
      () => {
        painter.solid(linkPath(84, 84, 16));
        painter.solid(svg`M-14 38h28l8 270h-44z`);
        painter.solid(svg`M-104 66q104 -10 208 0v24q-104 10 -208 0z`);
        for (const side of [-1, 1]) {
          painter.solid(oval(side * 106, 78, 17));
          painter.solid(
            svg`M0 356Q${side * 130} 330 ${side * 172} 228l${side * 26} 18l${side * -14} -96l${side * -72} 62l${side * 30} 6Q${side * 104} 292 0 296z`,
          );
        }
        painter.solid(oval(0, 306, 46));
        painter.neon(oval(0, 306, 35), 1.6, tone.light, 0.8);
        for (let hour = 0; hour < 12; hour++)
          painter.at(0, 306, () => painter.line([0, -25, 0, -32], 2, tone.light, 0.8), { turn: (hour * TURN) / 12 });
        painter.line([-4, 282, 0, 306, 12, 320], 2.4, tone.light);
        painter.neon(svg`M0 104V250`, 1.2, future ? tone.cloth : tone.light, 0.5);
      },
      { turn: -0.66 },
    );
    painter.context.restore();
    if (future)
      for (let piece = 0; piece < 12; piece++)
        shard(
          painter,
          40 + 170 * Math.cos(piece * 0.52),
          -120 - 130 * Math.sin(piece * 0.52) * 0.8,
          14 + (piece % 3) * 9,
          Math.PI / 2 - piece * 0.52,
        );
    bank(painter, 300, 16);
  },
};

/** A great shard, which hangs in the Future. In the Past a shoal turns in its place. */
export const SHARD_OR_SHOAL: SceneryArt = {
  width: 200,
  height: 100,
  below: 100,
  paint(painter) {
    const { detail, tone, future } = painter;
    if (future) {
      shard(painter, 0, 8, 88, 0.2);
      for (let piece = 0; piece < 6; piece++)
        shard(
          painter,
          detail.between(-70, 70),
          detail.between(-66, 66),
          detail.between(9, 26),
          detail.between(0, TURN),
        );
      return;
    }
    for (let fish = 0; fish < 110; fish++) {
      const [turn, radius] = [detail.between(0, TURN), 36 + Math.abs(detail.normal(0, 18))];
      painter.at(
        0,
        0,
        () => painter.fill(svg`M5 ${-radius}q-4 -3 -8 0l-3 -2v4l3 -2q4 3 8 0z`, fish % 3 ? tone.rim : tone.light, 0.6),
        { turn },
      );
    }
  },
};
