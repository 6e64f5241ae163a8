import {
  box,
  flat,
  INK,
  line,
  oval,
  part,
  solid,
  spike,
  taper,
  type Part,
} from "../../../../client/render/look-api.ts";

interface Colours {
  readonly cape: string;
  readonly robe: string;
  readonly wood: string;
  readonly trim: string;
  readonly skin: string;
}

const PAST: Colours = { cape: "#b8964e", robe: "#27384a", wood: "#6e4026", trim: "#b8322f", skin: "#f1e3bd" };
const FUTURE: Colours = { cape: "#2f9c9a", robe: "#34395a", wood: "#8b90a8", trim: "#b6ef52", skin: "#e4ddff" };

/** One tier of his rain cape, with a ragged hem. */
function tier(top: number, bottom: number, back: number, front: number): string {
  const teeth = Array.from({ length: 7 }, (_, index) => {
    const x = front - ((front - back) * (index + 0.5)) / 7;
    return `L${x + 3} ${bottom - 13} L${x - 5} ${bottom + (index % 2) * 5}`;
  });
  return `M${back * 0.5} ${top} Q0 ${top - 12} ${front * 0.6} ${top} L${front} ${bottom - 6} ${teeth.join(" ")} L${back} ${bottom - 8} Z`;
}

type PartName =
  "skiff" | "body" | "head" | "hat" | "drum" | "smallDrum" | "arm" | "mallet" | "hand" | "oar" | "pole" | "sail";

function partsOf({ cape, robe, wood, trim, skin }: Colours, isFuture: boolean): Record<PartName, Part> {
  const hull = isFuture
    ? "M-96 -40 L-70 -16 L70 -16 L122 -44 L50 -38 L-60 -36 Z M-58 -16 L-66 -2 L-84 0 L-40 0 L-54 -3 L-46 -16 Z M46 -16 L40 -2 L24 0 L72 0 L52 -3 L58 -16 Z"
    : "M-104 -58 C-92 -20 -76 0 -50 0 L54 0 C86 0 104 -30 118 -72 C98 -44 80 -34 50 -32 L-56 -32 C-80 -34 -92 -42 -104 -58 Z";
  const hat = isFuture
    ? `M-78 4 L-30 -18 L-10 -22 L-6 -30 L8 -30 L12 -22 L32 -18 L80 4 Q0 -4 -78 4 Z ${spike(1, -31, -90, 34, 3)}`
    : "M-80 10 Q-30 -12 0 -44 Q32 -12 82 10 Q0 -4 -80 10 Z";
  const blade = isFuture
    ? "M-5 -96 L-20 -120 L-20 -186 L-9 -140 L0 -128 L9 -140 L20 -186 L20 -120 L5 -96 Z"
    : "M-5 -92 C-22 -110 -21 -160 -15 -184 L15 -184 C21 -160 22 -110 5 -92 Z";
  return {
    skiff: part(
      solid(hull, wood, 6),
      line(isFuture ? "M-72 -28 L84 -30" : "M-84 -28 Q-70 -20 -52 -20 L52 -20 Q80 -22 96 -38", 3, trim),
      solid(oval(74, isFuture ? -31 : -22, 8, 5), skin, 1),
      flat(oval(76, isFuture ? -31 : -22, 3), INK),
    ),
    body: part(
      solid("M-40 10 L-30 -120 L28 -126 L40 10 Z", robe, 9),
      solid(tier(-84, -14, -72, 22), cape, 6),
      solid(tier(-116, -52, -64, 30), cape, 6),
      solid(tier(-146, -92, -54, 44), cape, 6),
      line(
        "M-20 -138 L-30 -108 M0 -140 L-2 -110 M18 -138 L26 -110 M-36 -88 L-44 -68 M-8 -88 L-12 -68",
        1.4,
        isFuture ? trim : INK,
      ),
    ),
    head: part(
      solid("M2 -4 L26 -6 C30 20 22 44 6 62 C12 40 0 24 2 -4 Z", skin, 3),
      solid("M-16 -30 L26 -30 L28 -6 L18 6 L-12 2 Z", INK, 1),
      line("M10 12 L14 34 M19 10 L19 26", 1.2, INK),
    ),
    hat: part(
      solid(hat, isFuture ? robe : cape, 6),
      line(isFuture ? "M-62 -1 Q0 -11 64 -1" : "M-34 -14 Q0 -21 36 -14", 3.4, trim),
    ),
    drum: part(
      solid("M-34 -26 C-46 -4 -46 18 -32 40 L32 40 C46 18 46 -4 34 -26 Z", isFuture ? cape : trim, 8),
      line(
        isFuture
          ? "M-40 -6 Q0 6 40 -6 M-41 8 Q0 20 41 8 M-38 22 Q0 34 38 22"
          : "M-36 -16 L-22 36 L-10 -14 L2 37 L14 -14 L25 36 L36 -16",
        2.2,
        isFuture ? trim : skin,
      ),
      solid(oval(0, -26, 36, 12), skin, 2),
      flat(oval(0, -26, 13, 4.4), INK),
    ),
    smallDrum: part(solid(oval(0, 0, 17), trim, 3), solid(oval(0, 0, 12), skin, 2), flat(oval(0, 0, 4), INK)),
    arm: part(solid(taper(46, 14, 10), robe, 5)),
    mallet: part(
      solid(box(-3, 36, 3, 76), wood, 1.5),
      solid(oval(0, 80, 12), skin, 3),
      solid(taper(36, 10, 7), robe, 4),
      solid(oval(0, 40, 9), skin, 2),
    ),
    hand: part(solid(taper(38, 10, 7), robe, 4), solid(oval(0, 42, 9), skin, 2)),
    oar: part(solid(box(-4.5, -100, 4.5, 120), wood, 2.5), solid(blade, wood, 5), line("M-17 -122 L17 -122", 5, trim)),
    pole: part(
      line("M0 0 C-8 -90 -10 -170 -46 -186 L-46 -170", 7, INK),
      line("M0 0 C-8 -90 -10 -170 -46 -186 L-46 -170", 3.6, wood),
      solid("M-55 -170 L-37 -170 L-33 -142 L-59 -142 Z", robe, 2),
    ),
    sail: part(
      solid(
        "M-4 -20 L-14 -168 L-92 -128 L-84 -108 L-106 -92 L-94 -72 L-112 -52 L-92 -40 L-100 -18 Z",
        isFuture ? cape : trim,
        7,
      ),
      line("M-12 -136 L-86 -108 M-10 -100 L-96 -74 M-7 -60 L-94 -42", 2, INK),
    ),
  };
}

export const FERRYMAN_PARTS = { past: partsOf(PAST, false), future: partsOf(FUTURE, true) };

/** These take his light's colour. */
export const EYES = part(flat("M4 -17 L14 -14 L12 -10 L5 -12 Z M19 -14 L27 -17 L26 -11 L20 -10 Z"));
export const LAMP = part(flat("M-6 -10 L6 -10 L9 10 L-9 10 Z"));
