import { sight } from "../../../../client/render/rooms/art/sight.ts";
import { box, oval, svg, type RoomLooks } from "../../../../client/render/setting-api.ts";

/** The daughter's ship, about 100 px long, with its waterline through the origin. */
const HULL = "M-48 -16H34L52 -24L36 2H-38Z";
const SAILS = "M-4 -20V-88Q26 -58 30 -22ZM-10 -20V-72Q-34 -48 -40 -20Z";

/** A great lens in its cradle, cracked across. */
const lens = sight(({ solid, bar, mark, light }, painter) => {
  bar("M-84 4L-60 -70M84 4L60 -70M-96 4H96", 11, "wood");
  solid(oval(0, -140, 92), "glass");
  painter.glow(-20, -160, 70, 0xffffff, 0.45);
  mark("M-66 -160Q-56 -200 -18 -212M-52 -150Q-48 -172 -36 -182", 5, "paper");
  mark("M34 -224L14 -176L30 -150L-4 -112L6 -50M30 -150L84 -128M14 -176L-30 -168M-4 -112L-58 -92", 3, "dark");
  bar(oval(0, -140, 94), 9, "metal");
  for (const x of [-104, 104]) solid(oval(x, -140, 11), "metal");
  solid("M40 14l16 -20l12 22ZM-50 18l8 -14l14 12Z", "glass");
  light(30, -150, 3);
});

/** A table of charts, under one on which the moon's path ends in a pin. */
const charts = sight(({ solid, bar, mark, light }) => {
  bar("M-70 -70V-250M70 -70V-250", 6, "wood");
  solid(box(-86, -240, 172, 124), "paper");
  solid("M-86 -150Q-50 -176 -30 -146T30 -140T86 -156V-116H-86Z", "glass");
  mark("M-72 -176Q-40 -230 24 -216", 2, "dark");
  for (const [x, y] of [
    [-64, -188],
    [-40, -210],
    [-10, -218],
  ] as const)
    mark(oval(x, y, 5), 1.6, "dark");
  solid(oval(30, -214, 12), "metal");
  mark("M12 -232L48 -196M48 -232L12 -196", 3, "cloth");
  bar("M-96 4V-52M96 4V-52M-96 -20H96", 9, "wood");
  solid("M-120 -48L-100 -92H100L120 -48Z", "wood");
  solid("M-84 -86H10L22 -48V-22H-62V-48H-96Z", "paper");
  mark("M-70 -62q10 -22 20 0t20 0t20 -10H8", 2, "cloth");
  bar("M40 -56L56 -88L72 -56", 2.5, "metal");
  bar("M92 -70V-100", 6, "paper");
  light(92, -108, 5);
});

/** A child's bed, with a model ship beside it and a paper moon above. */
const nursery = sight(({ solid, bar, mark, light }, painter) => {
  bar("M-112 -110V-226Q-112 -252 -70 -252H-30", 4, "metal");
  mark("M-36 -252V-222M-76 -252V-196", 1.4, "paper");
  solid("M-30 -224a24 24 0 1 0 14 40a20 20 0 0 1 -14 -40Z", "paper");
  light(-76, -190, 5);
  solid("M-118 4V-104Q-106 -128 -94 -104V4Z", "wood");
  solid(box(-96, -54, 124, 34), "paper");
  solid(oval(-74, -62, 21, 11), "paper");
  solid("M-56 -62Q-10 -72 28 -60V-14H-56Z", "cloth");
  mark("M-36 -64V-14M-14 -66V-14M8 -64V-14M-56 -38H28", 1.6, "paper");
  solid("M26 4V-74Q36 -92 46 -74V4Z", "wood");
  bar("M72 6L78 -36M116 6L110 -36M66 -38H122", 6, "wood");
  painter.at(94, -44, () => [solid(SAILS, "paper"), solid(HULL, "glass")], { scale: 0.8 });
});

/** The weight that drives the orrery, hanging a hand's breadth above the floor. */
const weight = sight(({ solid, bar, mark, light }) => {
  bar("M-112 4L-84 -244H84L112 4M-104 -190L-50 -244M104 -190L50 -244", 11, "wood");
  bar(oval(0, -236, 28), 7, "metal");
  mark("M-28 -236H28M0 -264V-208M-20 -256L20 -216M20 -256L-20 -216", 3, "metal");
  for (let y = -204; y < -150; y += 20) bar(oval(0, y, 6, 12), 3.5, "stone");
  bar(oval(0, -142, 15), 6, "metal");
  solid("M-46 -130H46L72 -16H-72Z", "stone");
  bar("M-50 -116H50M-68 -30H68", 6, "metal");
  solid("M8 -100a27 27 0 1 0 14 46a23 23 0 0 1 -14 -46Z", "metal");
  for (let y = -200; y < -10; y += 19) mark(svg`M${108 + y / 9} ${y}h12`, 2, "paper");
  light(-112, -120, 5);
});

/** A telescope that looks down at the sea, and not at the sky. */
const telescope = sight(({ solid, bar, mark, light }, painter) => {
  bar("M-58 6L0 -120L58 6M0 -120L8 14M-34 -44H34", 7, "wood");
  solid(oval(0, -128, 26), "dark");
  mark(oval(0, -128, 19), 3, "metal");
  painter.at(
    0,
    -160,
    () => {
      solid(box(-128, -7, 40, 14), "dark");
      solid(box(-96, -14, 70, 28), "metal");
      solid("M-34 -20L112 -28V28L-34 20Z", "glass");
      bar("M-32 -21V21M40 -25V25M110 -30V30", 7, "metal");
      mark("M-22 -12L100 -18", 3, "paper");
      light(120, 0, 4);
    },
    { turn: 0.14 },
  );
  bar("M-116 6V-34H-80V6M-116 -34V-76", 5, "wood");
  solid("M-122 -78H-104L-98 -36L-112 -22L-124 -40Z", "cloth");
});

/** A round window, and in it a ship that has stood on the bar for forty years. */
const shipWindow = sight(({ solid, bar, mark, light }, painter) => {
  const pane = oval(0, -146, 92);
  solid("M-116 6V-146a116 116 0 0 1 232 0V6Z", "stone");
  solid(pane, "dark");
  painter.within(pane, () => {
    light(36, -186, 22);
    solid(box(-100, -122, 200, 80), "glass");
    painter.at(-14, -124, () => [solid(SAILS, "paper"), solid(HULL, "wood"), light(-46, -24, 3)], {
      scale: 0.85,
      turn: -0.12,
    });
    mark("M-92 -114q14 -14 28 -2t28 0t28 0t28 0t28 0t28 0M-50 -92h40M14 -84h44M-24 -70h36", 3, "paper");
  });
  bar(pane, 8, "metal");
  bar("M-100 -30H100", 9, "wood");
  bar("M70 -36V-52", 6, "paper");
  light(70, -60, 4);
});

export const SIGHTS: RoomLooks["sights"] = {
  "lens-works": lens,
  "chart-room": charts,
  nursery,
  counterweight: weight,
  "moon-terrace": telescope,
  "ship-window": shipWindow,
};
