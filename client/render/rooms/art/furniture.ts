import { GRID_LIGHT } from "../../arena/art/floor.ts";
import type { Painter, SceneryArt } from "../../scenery/painter.ts";
import { railing, roof } from "../../scenery/art/architecture.ts";
import { lantern, pine } from "../../scenery/art/fittings.ts";
import { around, band } from "../../scenery/art/temple.ts";
import { anchorEmblem, box, oval, polygon, polyline, svg } from "../../paths.ts";

const OUTLINE = 0x0c0812;
const trimOf = (painter: Painter): number => (painter.future ? GRID_LIGHT : 0xc98a4c);

/** Furniture is paler than scenery and outlined like a figure, to show that it can be used. */
function dressed(painter: Painter, path: Path2D, isTop = false): void {
  const [top, side] = painter.future ? [0x34488c, 0x1e2a60] : [0x8a6650, 0x5a3c30];
  painter.stroke(path, 4, OUTLINE);
  painter.fill(path, isTop ? top : side);
}

export const DOORWAY = { width: 84, height: 116 };

export const GATEWAY: SceneryArt = {
  width: 190,
  height: 178,
  below: 14,
  paint(painter) {
    const { width, height } = DOORWAY;
    dressed(painter, box(-62, 0, 124, 9), true);
    painter.rect(-width / 2, -height, width, height, OUTLINE);
    for (const x of [-width / 2 - 7, width / 2 + 7]) {
      dressed(painter, box(x - 7, -height, 14, height));
      dressed(painter, box(x - 10, -16, 20, 18), true);
      painter.neon(polyline([x, -24, x, 8 - height]), 1.4, trimOf(painter), 0.7);
    }
    dressed(painter, box(-62, -height - 16, 124, 16), true);
    roof(painter, 0, -height - 16, 76, 28, 0.56);
    for (const x of [-72, 72]) lantern(painter, x, -height - 14, 6);
  },
};

export const ALTAR_HEIGHT = 46;

export const ALTAR: SceneryArt = {
  width: 110,
  height: ALTAR_HEIGHT + 26,
  below: 22,
  paint(painter) {
    dressed(painter, polygon([-46, 16, -40, -4, 40, -4, 46, 16]));
    dressed(painter, polygon([-24, 4, -17, -36, 17, -36, 24, 4]));
    dressed(painter, polygon([-38, -34, -32, -52, 32, -52, 38, -34]), true);
    painter.at(0, -15, () => painter.stroke(anchorEmblem(), 8, trimOf(painter)), { scale: 0.24 });
    for (const x of [-36, 36]) {
      painter.glow(x, -10, 18, painter.tone.light, 0.6);
      painter.rect(x - 2.5, -4, 5, 13, 0xb8a890);
      painter.fill(oval(x, -9, 2.4, 4.5), painter.tone.light);
    }
  },
};

export const SPRING: SceneryArt = {
  width: 170,
  height: 80,
  below: 60,
  paint(painter) {
    dressed(painter, oval(0, 12, 72, 42));
    dressed(painter, oval(0, 0, 72, 42), true);
    painter.fill(oval(0, 1, 60, 33), 0x1f7f86);
    painter.glow(0, 0, 56, 0x9ff0dc, 0.7);
    for (const radius of [24, 38, 51]) painter.stroke(oval(0, 2, radius, radius * 0.54), 1.3, 0xc8fff0, 0.4);
    dressed(painter, new Path2D("M-9 4L-5 -30Q-22 -32 -24 -46H24Q22 -32 5 -30L9 4Z"), true);
    for (const x of [-1, 1]) painter.neon(svg`M${x * 8} -48Q${x * 36} -72 ${x * 40} 0`, 2.4, 0xc8fff0, 0.8);
  },
};

/** One square of a hazard. */
export const GRATE_SIZE = 80;

/** Slats for the grates that erupt on the first beat, and a mesh for the rest. */
const grate = (isMesh: boolean): SceneryArt => ({
  width: GRATE_SIZE,
  height: GRATE_SIZE / 2,
  below: GRATE_SIZE / 2,
  paint(painter) {
    const iron = painter.future ? 0x2c3c70 : 0x5c5050;
    const pit = box(-37, -37, 74, 74);
    painter.rect(-40, -40, 80, 80, 0x04080c);
    painter.within(pit, () => {
      painter.glow(0, 0, 58, 0x2fa8b4, 0.75);
      for (const turn of isMesh ? [Math.PI / 4, -Math.PI / 4] : [0])
        for (let x = -60; x <= 60; x += isMesh ? 20 : 12)
          painter.at(0, 0, () => painter.line([x, -60, x, 60], 5, iron), { turn });
    });
    painter.stroke(pit, 5, iron);
  },
});
export const [SLATS, MESH] = [grate(false), grate(true)];

/** Where the party arrives. */
export const THRESHOLD: SceneryArt = {
  width: 150,
  height: 75,
  below: 75,
  paint(painter) {
    painter.fill(oval(0, 0, 68), OUTLINE, 0.4);
    for (const radius of [68, 58]) painter.stroke(oval(0, 0, radius), 2, trimOf(painter), 0.5);
    painter.at(0, -2, () => painter.stroke(anchorEmblem(), 6, trimOf(painter), 0.4), { scale: 0.8 });
  },
};

export const PINE: SceneryArt = { width: 320, height: 270, paint: (painter) => pine(painter, 220) };

export const BALUSTRADE_WIDTH = 200;
export const BALUSTRADE: SceneryArt = {
  width: BALUSTRADE_WIDTH + 30,
  height: 70,
  paint(painter) {
    railing(painter, -BALUSTRADE_WIDTH / 2, BALUSTRADE_WIDTH / 2, 0, 30);
    painter.solid(box(-4, -46, 8, 46));
    lantern(painter, 0, -62, 6);
  },
};

/** A whale's ribs, standing out of the water. */
export const RIBS: SceneryArt = {
  width: 230,
  height: 200,
  below: 12,
  paint(painter) {
    [110, 160, 190, 150].forEach((height, index) => {
      const x = index * 44 - 90;
      painter.stroke(oval(x + 6, 0, 22, 5), 1.2, painter.tone.rim, 0.4);
      painter.solid(
        svg`M${x} 0Q${x - 22} ${-height * 0.7} ${x + 52} ${-height}Q${x - 2} ${-height * 0.62} ${x + 14} 0Z`,
        painter.future ? 0x34427a : 0x75645c,
      );
    });
  },
};

/** A wheel of the tide clock's works, which turns in the floor of a boss's hall. */
export const tideWheel = (radius: number, teeth: number): SceneryArt => ({
  width: (radius + 34) * 2,
  height: radius + 34,
  below: radius + 34,
  paint(painter) {
    const light = painter.future ? 0x5fd8f0 : 0x58c0b0;
    painter.fill(band(radius, radius - 26), light, 0.1);
    for (const rim of [radius, radius - 26]) painter.neon(oval(0, 0, rim), 1.8, light, 0.55);
    around(painter, teeth, () => {
      const tooth = polygon([-17, -radius, -10, -radius - 26, 10, -radius - 26, 17, -radius]);
      painter.fill(tooth, light, 0.16);
      painter.stroke(tooth, 1.6, light, 0.55);
      painter.stroke(oval(0, 13 - radius, 5), 1.5, light, 0.6);
    });
  },
});
