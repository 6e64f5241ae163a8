import {
  box,
  lantern,
  oval,
  polygon,
  polyline,
  sign,
  stilts,
  svg,
  type Painter,
  type SceneryArt,
} from "../../../../client/render/setting-api.ts";
import { HOLOGRAMS, paintHologram } from "./holograms.ts";
import { dimmed, dye } from "./tones.ts";

/** From one stall to the next, on the screen. */
export const STALL_PITCH = 276;
const HALF = 84;
/** The boardwalk, the counter and the awning's lower edge, above the water. */
const DECK = -14;
export const COUNTER = -48;
const EAVES = -112;

type Trade = keyof typeof HOLOGRAMS;
type Wares = (painter: Painter) => void;

const across = (step: number, paint: (x: number, index: number) => void): void => {
  for (let x = -60, index = 0; x <= 60; x += step) paint(x, index++);
};

export function paintHourglass(painter: Painter, x: number, y: number, size: number, colour: number): void {
  const glass = svg`M-6 -10H6Q6 -3 1 0Q6 3 6 10H-6Q-6 3 -1 0Q-6 -3 -6 -10Z`;
  const paint = (): void => {
    painter.fill(glass, colour, 0.3);
    painter.fill(svg`M-5.5 10Q0 0 5.5 10ZM-4 -4.5H4L0 0Z`, colour, 0.9);
    for (const end of [-11.5, 10]) painter.rect(-7.5, end, 15, 1.5, painter.tone.rim);
  };
  painter.at(x, y, paint, { scale: size / 10 });
}

const WARES = {
  dumplings(painter) {
    across(30, (x, index) => {
      for (let tier = 0; tier <= (index * 2) % 3; tier++)
        painter.solid(box(x - 11, COUNTER - 8 - tier * 8, 22, 7), 0x8a6434);
    });
  },
  hours(painter) {
    for (const y of [-62, -88])
      across(20, (x, index) => index !== 4 && paintHourglass(painter, x, y, 7 + (index % 3) * 1.5, 0xffe0a0));
  },
  fish(painter) {
    across(17, (x, index) =>
      painter.fill(svg`M${x} -106v${6 + (index % 3) * 4}l-4 -3h8l-4 3q8 14 0 28q-8 -14 0 -28`, 0x1c3a40),
    );
  },
  fruit(painter) {
    across(40, (x, index) => {
      for (let row = 0; row < 3; row++)
        for (let fruit = row; fruit < 4; fruit++)
          painter.fill(oval(x - 12 + fruit * 8 - row * 4, COUNTER - 4 - row * 6.5, 4), index % 2 ? 0x7c9a3c : 0xc8642c);
    });
  },
  lanterns(painter) {
    across(24, (x, index) => lantern(painter, x, -108 + (index % 2) * 18, 6 + (index % 3)));
  },
} satisfies Record<Trade, Wares>;

function stallholder(painter: Painter, x: number): void {
  painter.fill(svg`M${x - 13} ${COUNTER}q0 -20 9 -22a7 7 0 1 1 8 0q9 2 9 22Z`, painter.tone.shadow);
  painter.fill(polygon([x - 16, COUNTER - 30, x, COUNTER - 41, x + 16, COUNTER - 30]), painter.tone.shadow);
}

function awning(painter: Painter, colour: number): void {
  const stripes = 9;
  const [wide, narrow] = [(2 * HALF + 16) / stripes, (2 * HALF - 20) / stripes];
  for (let stripe = 0; stripe < stripes; stripe++) {
    const [low, high] = [-HALF - 8 + stripe * wide, -HALF + 10 + stripe * narrow];
    const cloth = svg`M${high} ${EAVES - 30}h${narrow + 0.4}L${low + wide + 0.4} ${EAVES - 4}v5a${wide / 2} 7 0 0 1 ${-wide} 0v-5Z`;
    painter.fill(cloth, dimmed(painter, stripe % 2 ? 0xc8b890 : colour, stripe % 2 ? 0.42 : 0.78));
  }
  painter.atop(() =>
    painter.rect(
      -HALF - 9,
      EAVES - 31,
      2 * HALF + 18,
      28,
      painter.fading(EAVES - 31, EAVES - 4, painter.tone.shadow),
      0.65,
    ),
  );
}

function stall(painter: Painter, wares: Wares, colour: number): void {
  const { tone, detail } = painter;
  painter.rect(-HALF + 6, EAVES, 2 * HALF - 12, COUNTER - EAVES, 0x3a2220);
  painter.glow(0, -82, 96, tone.light, 0.6);
  stallholder(painter, detail.between(14, 26));
  wares(painter);
  painter.solid(box(-HALF + 4, COUNTER, 2 * HALF - 8, DECK - COUNTER));
  for (let x = -HALF + 10; x < HALF - 20; x += 30) painter.rect(x, COUNTER + 4, 28, 20, dimmed(painter, colour, 0.42));
  for (const x of [-HALF + 4, HALF - 4]) painter.beam(polyline([x, DECK, x, EAVES]), 4);
  awning(painter, colour);
  lantern(painter, -HALF - 6, EAVES + 4, 7);
}

function vendingMachine(painter: Painter, left: number, top: number, neon: number): void {
  const { tone, detail } = painter;
  painter.solid(box(left, top, 52, 57));
  painter.rect(left + 4, top + 5, 34, 36, dimmed(painter, neon, 0.16));
  painter.glow(left + 21, top + 22, 44, neon, 0.12);
  for (let can = 0; can < 12; can++) {
    const [x, y] = [left + 7 + (can % 4) * 7.6, top + 8 + Math.floor(can / 4) * 11];
    painter.rect(x, y, 5, 8, neon, detail.between(0.1, 0.55));
  }
  painter.rect(left + 42, top + 8, 5, 3, tone.light, 0.8);
  painter.rect(left + 8, top + 46, 26, 6, tone.shadow);
}

/** A kiosk with a screen for a stallholder, beside a stack of vending machines. The old wares live on as its hologram. */
function vendingStack(painter: Painter, hologram: string, index: number): void {
  const neon = dye(painter, index);
  const [stackLeft, kiosk] = index % 2 === 0 ? [-HALF, 28] : [HALF - 52, -28];
  for (let tier = 1; tier <= 2 + (index % 2); tier++)
    vendingMachine(painter, stackLeft, DECK - 58 * tier, dye(painter, index + tier));
  painter.solid(box(kiosk - 54, EAVES, 108, DECK - EAVES));
  painter.rect(kiosk - 47, EAVES + 12, 94, 50, dimmed(painter, neon, 0.2));
  painter.glow(kiosk, -76, 70, neon, 0.2);
  painter.fill(svg`M${kiosk - 14} ${COUNTER - 2}q0 -14 10 -15h-9v-20h26v20h-9q10 1 10 15Z`, painter.tone.shadow);
  painter.neon(svg`M${kiosk - 8} -76q3 -5 6 0m4 0q3 -5 6 0`, 1.2, neon, 0.9);
  for (let slot = -42; slot < 42; slot += 22)
    painter.rect(kiosk + slot, COUNTER + 8, 18, 10, dimmed(painter, neon, 0.26));
  painter.solid(polygon([kiosk - 62, EAVES + 6, kiosk - 52, EAVES - 8, kiosk + 52, EAVES - 8, kiosk + 62, EAVES + 6]));
  painter.neon(polyline([kiosk - 62, EAVES + 6, kiosk + 62, EAVES + 6]), 1.4, neon, 0.8);
  paintHologram(painter, kiosk, EAVES - 9, hologram, neon);
}

/** A stall on its own stretch of boardwalk, which joins the next one's. */
const stallOf = (trade: Trade, index: number): SceneryArt => ({
  width: STALL_PITCH + 4,
  height: 236,
  paint(painter) {
    stilts(painter, -STALL_PITCH / 2, STALL_PITCH / 2 + 1, -DECK);
    if (painter.future) vendingStack(painter, HOLOGRAMS[trade], index);
    else stall(painter, (on) => WARES[trade](on), dye(painter, index));
    painter.beam(polyline([HALF + 30, DECK, HALF + 30, -150, HALF + 12, -150]), 2.4);
    if (index % 2 === 0) sign(painter, HALF + 17, -146, 17, 3);
    else lantern(painter, HALF + 16, -150, 7);
  },
});

export const STALLS = (Object.keys(WARES) as Trade[]).map(stallOf);
