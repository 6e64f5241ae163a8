import { EFFECT_SHAPES, LARGE, noise, NO_TINT, SHAPES, type AttackLook } from "../../../client/render/look-api.ts";

const GUSTS = 7;
/** In px. */
const GUST_GAP = 26;

export default {
  icon: "M2 5h13l3-3 4 5H2zM5 10.5h17v3H5zM2 17h18l-4 5-3-3H2z",
  /** Streaks of wind cross the whole mark, from the deck to above a jump. */
  drawSideStrike({ batch }, { id, x, y, reach }, age) {
    for (let gust = 0; gust < GUSTS; gust++) {
      const [tipX, tipY] = [x + reach * (0.2 - noise(id, gust) * 0.6 - age * 0.6), y - (gust + 0.6) * GUST_GAP];
      batch.draw(SHAPES.lance, tipX, tipY, Math.PI, reach / LARGE, 0.5, NO_TINT, 1 - age);
      batch.draw(EFFECT_SHAPES.gust, tipX, tipY - 4, 0, -2, 2, NO_TINT, 1 - age * age);
    }
  },
} satisfies AttackLook;
