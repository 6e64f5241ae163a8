import { rule, type Rule } from "../../shared/rules/spec.ts";

type Given = "attack" | "reach" | "blowHeight";
type Shared = "hp" | "speed" | "radius" | "height" | "knockback" | "standOff";

/** The rules of either of the tower's twins. */
export const jackRules = (figures: Record<Given, number>): Record<Given | Shared, Rule> => ({
  hp: rule(1050, "HP", "Health, for one hero"),
  attack: rule(figures.attack, "attack", "Base attack"),
  speed: rule(460, "px/s", "Speed of its steps", { min: 50, max: 2000 }),
  radius: rule(22, "px", "Half the body's width, against shots", { min: 1 }),
  height: rule(112, "px", "The body's height", { min: 1 }),
  knockback: rule(44, "px", "How far a strong blow throws a hero"),
  standOff: rule(90, "px", "How far from its target it takes its place"),
  reach: rule(figures.reach, "px", "How far its blow reaches"),
  blowHeight: rule(figures.blowHeight, "px", "How high its blow reaches: a low one can be jumped"),
});
