import { sight } from "../../../../client/render/rooms/art/sight.ts";
import { box, oval, roof, svg, type RoomLooks } from "../../../../client/render/setting-api.ts";

/** A cold forge, with half a great key on its anvil. */
const forge = sight(({ solid, bar, mark, light }) => {
  solid("M-112 0V-110L-78 -160V-250H-26V-160L8 -110V0Z", "stone");
  mark("M-112 -110H8M-78 -160H-26M-78 -205H-26M-52 -160V-110", 2, "dark");
  solid("M-90 -24V-62a38 34 0 0 1 76 0V-24Z", "dark");
  light(-60, -30, 2.5);
  solid("M34 6L46 -26H90L102 6Z", "wood");
  solid("M2 -62H112V-48Q84 -46 84 -34L94 -26H42L52 -36Q46 -50 2 -62Z", "stone");
  bar("M20 -70L84 -84M30 -72l-3 -16M44 -75l-2 -10", 7, "metal");
  bar(oval(102, -90, 17), 7, "metal");
  bar("M122 6L112 -36", 4, "wood");
  solid("M106 0l28 -6l3 14l-28 6Z", "stone");
});

const CLOCKS = [
  [-70, -190, 24],
  [-10, -204, 17],
  [52, -186, 30],
  [-40, -136, 19],
  [14, -134, 14],
  [-80, -76, 17],
  [74, -80, 21],
] as const;

/** A counter of pledged clocks, all stopped at the same hour. */
const pawnshop = sight(({ solid, bar, mark, light }) => {
  solid(box(-108, -236, 216, 190), "dark");
  solid(
    "M-124 -226L-108 -256H108L124 -226q-20 14 -41 0q-21 14 -42 0q-20 14 -41 0q-21 14 -42 0q-20 14 -41 0q-20 14 -41 0Z",
    "cloth",
  );
  solid(box(-112, -50, 224, 54), "wood");
  mark("M-96 -36h56v28h-56ZM-28 -36h56v28h-56ZM40 -36h56v28h-56Z", 2, "dark");
  bar("M-120 -54H120", 8, "wood");
  for (const [x, y, size] of CLOCKS) {
    solid(oval(x, y, size), "paper");
    bar(oval(x, y, size), 2.5, "metal");
    mark(svg`M${x} ${y - size * 0.75}V${y}l${size * 0.4} ${size * 0.3}`, 2.2, "dark");
    solid(box(x + size * 0.6, y + size * 0.8, 8, 13), "paper");
  }
  light(0, -70, 6);
});

/** A shrine hung with tide tables, whose line runs flat. */
const shrine = sight(({ solid, bar, mark, light }, painter) => {
  solid("M-104 6L-92 -22H92L104 6Z", "stone");
  solid(box(-70, -180, 140, 158), "dark");
  for (const x of [-78, 78]) bar(svg`M${x} -22V-184`, 13, "cloth");
  bar("M-108 -184H108", 13, "cloth");
  roof(painter, 0, -192, 122, 52, 0.5);
  mark("M-72 -172Q0 -146 72 -172", 3, "metal");
  for (const [index, x] of [-48, -16, 16, 48].entries()) {
    const top = Math.abs(x) > 20 ? -164 : -158;
    solid(box(x - 12, top, 24, 84), "paper");
    mark(
      index < 2 ? svg`M${x} ${top + 8}q16 8 0 17t0 17t0 17t0 17` : svg`M${x} ${top + 8}q12 6 7 17V${top + 76}`,
      2,
      "cloth",
    );
  }
  solid("M-24 -46H24Q22 -24 0 -24T-24 -46Z", "metal");
  for (const x of [-48, 0, 48]) light(x, x ? -32 : -54, 4);
});

/** The bow of a pilot boat, run up through the floor. */
const wreck = sight(({ solid, bar, mark, light }) => {
  bar("M-34 -70L-62 -244", 8, "wood");
  solid("M-58 -232L8 -196L-14 -186L2 -160L-26 -158L-44 -132Z", "paper");
  solid("M-118 4L-104 -40L-92 -30L-80 -64Q30 -90 104 -190Q112 -60 50 4Z", "wood");
  mark("M-96 -22Q40 -50 104 -140M-60 2Q50 -26 96 -88", 2.4, "dark");
  bar("M-80 -64Q30 -90 104 -190L112 -208", 7, "cloth");
  solid("M46 -96Q62 -122 84 -120Q72 -94 46 -96Z", "paper");
  solid(oval(66, -108, 5), "dark");
  solid("M-50 -28L-30 -52L-16 -36L6 -46L-4 -14L-30 -8Z", "dark");
  solid("M20 10L44 -22L72 -12L92 -30L122 10Z", "stone");
  mark("M112 -206Q128 -196 126 -172", 2, "metal");
  light(126, -164, 6);
});

/** A tide gauge, whose float is stuck at the top of its scale. */
const gauge = sight(({ solid, bar, mark, light }, painter) => {
  solid("M-64 6L-50 -26H50L64 6Z", "stone");
  solid(box(-30, -222, 60, 196), "paper");
  solid(box(2, -208, 18, 176), "glass");
  for (let y = -40; y > -214; y -= 12) mark(svg`M-26 ${y}h${y % 48 === -40 ? 22 : 11}`, 2.4, "dark");
  mark("M-30 -206H30", 4, "cloth");
  solid("M26 -206L62 -222V-190Z", "cloth");
  roof(painter, 0, -224, 56, 30, 0.4);
  bar("M-30 -150H-84V-138M30 -120H84V-108", 4, "wood");
  for (const [x, y] of [
    [-84, -122],
    [84, -92],
  ] as const) {
    solid(oval(x, y, 13, 16), "cloth");
    light(x, y, 6);
  }
});

/** A lighthouse's lamp, turned away from the sea and up toward the cliff. */
const lamp = sight(({ solid, bar, mark, light }, painter) => {
  const beam = painter.horizontal(0, 158, [
    [0, painter.tone.light, 0.8],
    [1, painter.tone.light, 0],
  ]);
  solid("M-66 6L-44 -96H44L66 6Z", "stone");
  solid("M-58 -30L-52 -58H52L58 -30Z", "cloth");
  bar("M-62 -98H62M-58 -98V-118M58 -98V-118M-62 -118H62", 4, "metal");
  solid("M-38 -102Q-58 -150 -38 -198H38Q58 -150 38 -102Z", "glass");
  for (const radius of [14, 25, 36]) mark(oval(8, -152, radius * 0.9, radius * 1.1), 2, "paper");
  solid("M-52 -198Q-30 -232 0 -238V-256H4V-238Q30 -232 52 -198Z", "dark");
  painter.fill(new Path2D("M8 -152L158 -270V-170Z"), beam);
  light(8, -152, 10);
});

export const SIGHTS: RoomLooks["sights"] = {
  "anchor-forge": forge,
  pawnshop,
  "sea-shrine": shrine,
  wreck,
  "lantern-bridge": gauge,
  "lighthouse-walk": lamp,
};
