import { oval, polygon, svg, TURN, type Painter } from "../../../../client/render/setting-api.ts";

/** A pointed window that stands on y = 0. */
export const lancet = (x: number, half: number, tall: number): Path2D =>
  svg`M${x - half} 0V${half * 1.5 - tall}Q${x - half} ${half * 0.5 - tall} ${x} ${-tall}Q${x + half} ${half * 0.5 - tall} ${x + half} ${half * 1.5 - tall}V0Z`;

/** One storey's window. It stands on y = 0. */
export interface Window {
  opening(): Path2D;
  /** Paints what is set in the opening. */
  glaze(painter: Painter): void;
  /** The colour of the light that it lets in. */
  readonly light: { readonly past: number; readonly future: number };
}

/** None is red, which is for warnings. */
const GLASS = { past: [0xd8a030, 0x2c8c74, 0x2c58a8, 0xe8d088], future: [0x38c0e0, 0x7a50e8, 0xe8e0ff, 0x3868e0] };

function pane(painter: Painter, path: Path2D, colour: number): void {
  painter.fill(path, GLASS[painter.future ? "future" : "past"][colour] ?? 0, 0.55);
  painter.stroke(path, 2.2, painter.tone.shadow);
}

/** Clear, so that the harbour can be seen to sink. */
const LOUVRED: Window = {
  opening: () => lancet(0, 62, 226),
  light: { past: 0xf8dc90, future: 0xc4baf0 },
  glaze(painter) {
    for (const x of [-31, 31]) painter.beam(lancet(x, 31, 154), painter.future ? 2 : 4);
    pane(painter, oval(0, -168, 23), 0);
    if (!painter.future) for (let y = -14; y > -60; y -= 15) painter.line([-62, y, 62, y], 7);
  },
};

const TRIPLE: Window = {
  opening() {
    const lights = lancet(0, 30, 236);
    for (const x of [-80, 80]) lights.addPath(lancet(x, 30, 180));
    return lights;
  },
  light: { past: 0x58c8a0, future: 0x38c0e0 },
  glaze(painter) {
    for (let row = 0; row <= 10; row++)
      for (let x = -120 + (row % 2) * 20; x <= 120; x += 40) {
        const y = -row * 26;
        pane(
          painter,
          polygon([x - 20, y, x, y - 26, x + 20, y, x, y + 26]),
          row % 2 ? Number(!painter.future) : (row / 2) % 4,
        );
      }
  },
};

const ROSE: Window = {
  opening: () => oval(0, -122, 104),
  light: { past: 0xf0b848, future: 0x9a70ff },
  glaze(painter) {
    for (let petal = 0; petal < 12; petal++) {
      const paint = (): void => {
        pane(painter, svg`M0 0L-28 -104H28Z`, 2 - Number(painter.future));
        pane(painter, svg`M0 -26Q-30 -76 0 -100Q30 -76 0 -26Z`, petal % 2 ? 0 : 3);
      };
      painter.at(0, -122, paint, { turn: (petal * TURN) / 12 });
    }
    pane(painter, oval(0, -122, 26), 0);
  },
};

/** From the top of the tower down, and then round again, so that a climber can tell one storey from the next. */
export const WINDOWS = [LOUVRED, ROSE, TRIPLE];
