import {
  box,
  garland,
  hall,
  lantern,
  oval,
  pagoda,
  polyline,
  roof,
  sign,
  storey,
  svg,
  windowGrid,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { dimmed, dye } from "./tones.ts";

/** A hill of houses, with a temple on top. In the Future each house has grown into a tower. */
export const hillTown = (width: number, height: number): SceneryArt => ({
  width: width + 60,
  height: height + 110,
  paint(painter) {
    const { shape, detail, tone } = painter;
    const half = width / 2;
    const heightAt = (x: number): number => height * (1 - (x / half) ** 2) ** 2;
    painter.fill(
      svg`M${-half} 0C${-half / 2} 0 ${-half / 2} ${-height} 0 ${-height}S${half / 2} 0 ${half} 0Z`,
      tone.body,
    );
    pagoda(painter, 0, 4 - height, 11, 5);
    for (let terrace = 0.92; terrace > 0; terrace -= 0.22)
      for (let x = -half * 0.8; x < half * 0.8; x += shape.between(20, 44)) {
        const [y, wide] = [-heightAt(x) * terrace, shape.between(7, 13)];
        const tall = painter.future ? detail.between(16, 70) : 10;
        storey(painter, x, y, wide, tall);
        if (!painter.future) roof(painter, x, y - 9, wide + 5, 6);
        else if (detail.chance(0.3))
          painter.rect(x - 2, y - tall + 3, 4, tall * 0.5, dye(painter, Math.abs(Math.round(x))), 0.7);
      }
    painter.mist(height * 0.8, 0.75);
  },
});

/** A humpbacked bridge between two tea houses, whose arch and its reflection make a full moon. */
export const MOON_BRIDGE: SceneryArt = {
  width: 560,
  height: 190,
  paint(painter) {
    const { tone } = painter;
    hall(painter, -196, 0, 50, 3, 42);
    hall(painter, 200, 0, 46, 2, 44);
    const deck = svg`M-160 -10C-90 -14 -70 -78 0 -78S90 -14 160 -10`;
    painter.solid(svg`M-160 0V-10C-90 -14 -70 -78 0 -78S90 -14 160 -10V0H58A58 60 0 0 0 -58 0Z`);
    painter.at(0, -10, () => (painter.future ? painter.neon(deck, 1.2, tone.cloth, 0.8) : painter.beam(deck, 1.6)));
    painter.stroke(svg`M62 0A62 64 0 0 0 -62 0`, 2, painter.future ? tone.light : tone.rim, 0.6);
    for (let x = -120; x <= 120; x += 20) {
      const y = -10 - 68 * (1 - (x / 150) ** 2) ** 2.6;
      painter.line([x, y + 2, x, y - 12], 1.8);
      if (x % 40 === 0) lantern(painter, x, y - 22, 2.8);
    }
    garland(painter, [-140, -118, 150, -84], 12, 11, 2.8);
    painter.mist(50, 0.55);
  },
};

/** Washing in the Past, and a dish and an air conditioner in the Future. */
function clutter(painter: Painter, x: number, y: number): void {
  if (painter.future) {
    painter.solid(box(x - 12, y - 16, 24, 16));
    painter.stroke(oval(x - 3, y - 8, 5), 1, painter.tone.rim, 0.7);
    painter.beam(svg`M${x + 22} ${y}v-26m-9 -9a12 12 0 0 0 17 15`, 1.6);
    return;
  }
  painter.line([x - 26, y - 20, x + 30, y - 23], 1.2);
  for (let cloth = 0; cloth < 3; cloth++)
    painter.rect(x - 20 + cloth * 16, y - 21, 11, 14 + cloth * 3, dimmed(painter, dye(painter, cloth + 1), 0.6));
}

/** A terrace of narrow shop-houses, with so many floors each. Signs hang from their corners. */
export const shopHouses = (...floors: number[]): SceneryArt => ({
  width: floors.length * 104 + 90,
  height: Math.max(...floors) * 62 + 70,
  paint(painter) {
    const { tone } = painter;
    const xOf = (house: number): number => (house - (floors.length - 1) / 2) * 104;
    floors.forEach((count, house) => {
      const x = xOf(house);
      if (!painter.future) return hall(painter, x, 0, 52, count, 62);
      const height = count * 62 + 14;
      painter.solid(box(x - 48, -height, 96, height));
      windowGrid(painter, x, -20, 44, height - 26);
      for (let floor = 1; floor <= count; floor++) painter.solid(box(x - 53, -floor * 62, 106, 6), tone.shadow);
      painter.beam(polyline([x + 40, 0, x + 40, -height - 26]), 2.4);
    });
    floors.forEach((count, house) => {
      const x = xOf(house);
      clutter(painter, x - 8, painter.future ? -count * 62 - 14 : -count * 62 + 66);
      sign(painter, x + 52, -count * 62 + 8, 17, count > 2 ? 4 : 3);
      garland(painter, [x - 54, -count * 62 + 6, x + 44, -count * 62 + 8], 6, painter.future ? 0 : 4, 3.6);
    });
    painter.mist(120, 0.4);
  },
});

/** Strings of lanterns across the street. In the Future they are cables, with a few lamps left on them. */
export const lanternStrings = (width: number, size: number): SceneryArt => ({
  width: width + 8,
  height: 26,
  below: 60 + size * 7,
  paint(painter) {
    const half = width / 2;
    const count = Math.round(width / size / 7);
    garland(painter, [-half, 0, half, 0], 50, painter.future ? Math.ceil(count / 3) : count, size);
    if (!painter.future) return;
    for (const sag of [36, 62, 128, 150])
      painter.stroke(svg`M${-half} 0Q${painter.detail.between(-90, 90)} ${sag} ${half} 0`, size * 0.26);
  },
});
