import {
  box,
  flat,
  INK,
  line,
  oval,
  part,
  solid,
  symmetric,
  type Part,
  type Path,
} from "../../../../client/render/look-api.ts";

/** The outline of a bell that hangs from the origin, and is as wide as it is tall. */
export function bellPath(tall: number): Path {
  const half = "M0 0 C24 0 29 10 30 30 C31 60 36 76 50 93 L50 100 L0 100";
  return symmetric(half.replace(/\d+/g, (hundredths) => ((Number(hundredths) * tall) / 100).toFixed(1)));
}

export const BELL_METALS = {
  past: { metal: "#d09a38", band: "#3c9478" },
  future: { metal: "#ece8ff", band: "#8a48e8" },
};

export function bellPart(tall: number, { metal, band }: (typeof BELL_METALS)["past"]): Part {
  const at = (share: number): number => share * tall;
  return part(
    line(oval(0, -at(0.03), at(0.08)), at(0.05), INK),
    solid(oval(0, at(1.02), at(0.09)), "#3b3448", 2),
    solid(bellPath(tall), metal, at(0.14)),
    flat(`${box(-at(0.29), at(0.26), at(0.29), at(0.32))} ${box(-at(0.4), at(0.8), at(0.4), at(0.85))}`, band),
    flat([-0.14, 0, 0.14].map((x) => oval(at(x), at(0.55), at(x === 0 ? 0.06 : 0.035))).join(" "), band),
  );
}
