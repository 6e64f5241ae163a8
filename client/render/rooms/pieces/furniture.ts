import { GRID_LIGHT } from "../../arena/pieces/floor.ts";
import type { Brush, Piece } from "../../city/brush.ts";
import { railing, roof } from "../../city/pieces/architecture.ts";
import { lantern, pine } from "../../city/pieces/fittings.ts";
import { around, band } from "../../city/pieces/temple.ts";
import { anchorEmblem, box, oval, polygon, polyline, svg } from "../../paths.ts";

const OUTLINE = 0x0c0812;
const trimOf = (brush: Brush): number => (brush.future ? GRID_LIGHT : 0xc98a4c);

/** Paler than scenery and outlined like a figure, since it is there to be used. */
function dressed(brush: Brush, path: Path2D, isTop = false): void {
  const [top, side] = brush.future ? [0x34488c, 0x1e2a60] : [0x8a6650, 0x5a3c30];
  brush.stroke(path, 4, OUTLINE);
  brush.fill(path, isTop ? top : side);
}

export const DOORWAY = { width: 84, height: 116 };

export const GATEWAY: Piece = {
  width: 190,
  height: 178,
  below: 14,
  paint(brush) {
    const { width, height } = DOORWAY;
    dressed(brush, box(-62, 0, 124, 9), true);
    brush.rect(-width / 2, -height, width, height, OUTLINE);
    for (const x of [-width / 2 - 7, width / 2 + 7]) {
      dressed(brush, box(x - 7, -height, 14, height));
      dressed(brush, box(x - 10, -16, 20, 18), true);
      brush.neon(polyline([x, -24, x, 8 - height]), 1.4, trimOf(brush), 0.7);
    }
    dressed(brush, box(-62, -height - 16, 124, 16), true);
    roof(brush, 0, -height - 16, 76, 28, 0.56);
    for (const x of [-72, 72]) lantern(brush, x, -height - 14, 6);
  },
};

export const ALTAR_HEIGHT = 46;

export const ALTAR: Piece = {
  width: 110,
  height: ALTAR_HEIGHT + 26,
  below: 22,
  paint(brush) {
    dressed(brush, polygon([-46, 16, -40, -4, 40, -4, 46, 16]));
    dressed(brush, polygon([-24, 4, -17, -36, 17, -36, 24, 4]));
    dressed(brush, polygon([-38, -34, -32, -52, 32, -52, 38, -34]), true);
    brush.at(0, -15, () => brush.stroke(anchorEmblem(), 8, trimOf(brush)), { scale: 0.24 });
    for (const x of [-36, 36]) {
      brush.glow(x, -10, 18, brush.tone.light, 0.6);
      brush.rect(x - 2.5, -4, 5, 13, 0xb8a890);
      brush.fill(oval(x, -9, 2.4, 4.5), brush.tone.light);
    }
  },
};

export const SPRING: Piece = {
  width: 170,
  height: 80,
  below: 60,
  paint(brush) {
    dressed(brush, oval(0, 12, 72, 42));
    dressed(brush, oval(0, 0, 72, 42), true);
    brush.fill(oval(0, 1, 60, 33), 0x1f7f86);
    brush.glow(0, 0, 56, 0x9ff0dc, 0.7);
    for (const radius of [24, 38, 51]) brush.stroke(oval(0, 2, radius, radius * 0.54), 1.3, 0xc8fff0, 0.4);
    dressed(brush, new Path2D("M-9 4L-5 -30Q-22 -32 -24 -46H24Q22 -32 5 -30L9 4Z"), true);
    for (const x of [-1, 1]) brush.neon(svg`M${x * 8} -48Q${x * 36} -72 ${x * 40} 0`, 2.4, 0xc8fff0, 0.8);
  },
};

/** One square of a hazard. */
export const GRATE_SIZE = 80;

/** Slats for the grates that erupt on the first beat, and a mesh for the rest. */
const grate = (isMesh: boolean): Piece => ({
  width: GRATE_SIZE,
  height: GRATE_SIZE / 2,
  below: GRATE_SIZE / 2,
  paint(brush) {
    const iron = brush.future ? 0x2c3c70 : 0x5c5050;
    const pit = box(-37, -37, 74, 74);
    brush.rect(-40, -40, 80, 80, 0x04080c);
    brush.within(pit, () => {
      brush.glow(0, 0, 58, 0x2fa8b4, 0.75);
      for (const turn of isMesh ? [Math.PI / 4, -Math.PI / 4] : [0])
        for (let x = -60; x <= 60; x += isMesh ? 20 : 12)
          brush.at(0, 0, () => brush.line([x, -60, x, 60], 5, iron), { turn });
    });
    brush.stroke(pit, 5, iron);
  },
});
export const [SLATS, MESH] = [grate(false), grate(true)];

/** Where the party arrives. */
export const THRESHOLD: Piece = {
  width: 150,
  height: 75,
  below: 75,
  paint(brush) {
    brush.fill(oval(0, 0, 68), OUTLINE, 0.4);
    for (const radius of [68, 58]) brush.stroke(oval(0, 0, radius), 2, trimOf(brush), 0.5);
    brush.at(0, -2, () => brush.stroke(anchorEmblem(), 6, trimOf(brush), 0.4), { scale: 0.8 });
  },
};

export const PINE: Piece = { width: 320, height: 270, paint: (brush) => pine(brush, 220) };

export const BALUSTRADE_WIDTH = 200;
export const BALUSTRADE: Piece = {
  width: BALUSTRADE_WIDTH + 30,
  height: 70,
  paint(brush) {
    railing(brush, -BALUSTRADE_WIDTH / 2, BALUSTRADE_WIDTH / 2, 0, 30);
    brush.solid(box(-4, -46, 8, 46));
    lantern(brush, 0, -62, 6);
  },
};

/** A whale's ribs, standing out of the water. */
export const RIBS: Piece = {
  width: 230,
  height: 200,
  below: 12,
  paint(brush) {
    [110, 160, 190, 150].forEach((height, index) => {
      const x = index * 44 - 90;
      brush.stroke(oval(x + 6, 0, 22, 5), 1.2, brush.tone.rim, 0.4);
      brush.solid(
        svg`M${x} 0Q${x - 22} ${-height * 0.7} ${x + 52} ${-height}Q${x - 2} ${-height * 0.62} ${x + 14} 0Z`,
        brush.future ? 0x34427a : 0x75645c,
      );
    });
  },
};

/** A wheel of the tide clock's works, which turns in the floor of the Warden's hall. */
export const tideWheel = (radius: number, teeth: number): Piece => ({
  width: (radius + 34) * 2,
  height: radius + 34,
  below: radius + 34,
  paint(brush) {
    const light = brush.future ? 0x5fd8f0 : 0x58c0b0;
    brush.fill(band(radius, radius - 26), light, 0.1);
    for (const rim of [radius, radius - 26]) brush.neon(oval(0, 0, rim), 1.8, light, 0.55);
    around(brush, teeth, () => {
      const tooth = polygon([-17, -radius, -10, -radius - 26, 10, -radius - 26, 17, -radius]);
      brush.fill(tooth, light, 0.16);
      brush.stroke(tooth, 1.6, light, 0.55);
      brush.stroke(oval(0, 13 - radius, 5), 1.5, light, 0.6);
    });
  },
});
