import {
  flood,
  mixColours,
  oval,
  polygon,
  polyline,
  svg,
  tile,
  TURN,
  wrapped,
  type Painter,
} from "../../../../client/render/setting-api.ts";

/** In px. */
const [SIZE, RIPPLE, CELL] = [768, 24, 64];
const HALF = SIZE / 2;

const MATERIALS = {
  past: { ground: 0x5e4830, pale: 0x8a6c44, dark: 0x382a20, life: 0xe0c8a0 },
  future: { ground: 0x2a3e48, pale: 0x46606a, dark: 0x10202a, life: 0x58e0b0 },
};

export const materialsOf = ({ future }: Painter): typeof MATERIALS.past => MATERIALS[future ? "future" : "past"];

/** Paints something at so many random places of a tile. */
function strew(painter: Painter, count: number, reach: number, paint: (size: number) => void): void {
  const { detail } = painter;
  for (let index = 0; index < count; index++) {
    const [x, y, size] = [detail.between(-HALF, HALF), detail.between(-HALF, HALF), detail.between(0.4, 1) * reach];
    wrapped(painter, SIZE, x, y, reach, () => painter.at(0, 0, () => paint(size), { turn: index }));
  }
}

/** The ridges that the ebb leaves. Each is made of waves that fit the tile, so that they join up. */
function ripples(painter: Painter): void {
  const { pale, dark, life } = materialsOf(painter);
  for (let y = -HALF - 2 * RIPPLE; y <= HALF + 2 * RIPPLE; y += RIPPLE) {
    const down = (y / SIZE) * TURN;
    const ridge = Array.from({ length: 69 }, (_, step) => {
      const x = step * 12 - HALF - 24;
      const across = (x / SIZE) * TURN;
      return [x, y + Math.sin(across * 2 + down) * 14 + Math.sin(across * 7 + down * 5) * 5];
    }).flat();
    painter.line(ridge, 2.4, pale, 0.45);
    painter.at(0, 4, () => painter.line(ridge, 5, dark, 0.22));
  }
  strew(painter, 16, 8, (size) => {
    painter.fill(svg`M0 ${size}L${-size} 0A${size} ${size} 0 0 1 ${size} 0Z`, life, 0.45);
    for (const x of [-0.5, 0, 0.5]) painter.line([0, size, x * size, -0.7 * size], 0.8, dark, 0.6);
  });
  strew(painter, 9, 26, (size) => painter.stroke(svg`M${-size} 0Q-6 -12 0 0T${size} 0M0 0l8 12`, 3, 0x2c3a1c, 0.6));
}

/** Plates of salt. Their corners are moved by waves that fit the tile, so that they join up. */
function saltCrust(painter: Painter): void {
  const { ground, pale, dark, life } = materialsOf(painter);
  const wave = (x: number, y: number, across: number, down: number): number =>
    Math.sin(((x * across + y * down) / SIZE) * TURN);
  const corner = (x: number, y: number): number[] => [
    x + wave(x, y, 3, 5) * 13 + wave(x, y, 5, 2) * 9,
    y + wave(x, y, 5, 4) * 13 + wave(x, y, 2, 7) * 9,
  ];
  for (let x = -HALF - CELL; x <= HALF; x += CELL)
    for (let y = -HALF - CELL; y <= HALF; y += CELL) {
      const edge = [...corner(x, y + CELL), ...corner(x, y), ...corner(x + CELL, y)];
      const plate = polygon([...edge, ...corner(x + CELL, y + CELL)]);
      painter.fill(plate, mixColours(ground, pale, 0.3 + wave(x, y, 4, 7) * wave(x, y, 1, 2) * 0.3));
      painter.stroke(plate, 3, dark, 0.7);
      if (wave(x, y, 2, 1) * wave(x, y, 1, 3) > 0.6) painter.neon(polyline(edge), 1.6, life, 0.35);
    }
  strew(painter, 40, 3, (size) => painter.fill(oval(0, 0, size), life, 0.3));
}

function flats(painter: Painter): void {
  const { ground, dark } = materialsOf(painter);
  flood(painter, ground);
  (painter.future ? saltCrust : ripples)(painter);
  strew(painter, 8, 130, (size) => painter.glow(0, 0, size, dark, 0.35));
}

export const FLATS = tile(SIZE, SIZE, flats);

/** The dry middle, where the ribs of a boat lie flush with the ground. */
export const SANDBANK = tile(SIZE, SIZE, (painter) => {
  const { pale, dark, life } = materialsOf(painter);
  flats(painter);
  painter.glow(0, 0, 360, pale, 0.15);
  const timber = (path: Path2D): void =>
    painter.future ? painter.neon(path, 2.4, life, 0.3) : painter.stroke(path, 7, dark, 0.45);
  const wreck = (): void => {
    timber(polyline([-210, 0, 200, 0]));
    for (let x = -160; x <= 160; x += 40) {
      const beam = 78 - (x * x) / 520;
      timber(svg`M${x + 16} ${-beam}Q${x - 14} 0 ${x + 16} ${beam * painter.shape.between(0.4, 1)}`);
    }
  };
  painter.at(0, 0, wreck, { turn: -0.2 });
});
