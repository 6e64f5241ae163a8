import { rule, type Rule } from "../../shared/rules/spec.ts";

type Figure = "hp" | "attack" | "speed" | "radius" | "height" | "restBeats" | "shards";

/** A wider walker would not fit the gaps between cover. */
const WIDEST_WALKER = 35;

/** The rules that an enemy with `tactics` needs. */
export const tacticsRules = (figures: Record<Figure, number>): Record<Figure | "knockback", Rule> => ({
  hp: rule(figures.hp, "HP", "Health in the first room, for one hero"),
  attack: rule(figures.attack, "attack", "Base attack in the first room"),
  speed: rule(figures.speed, "px/s", "Speed", { min: 0, max: 1000 }),
  radius: rule(figures.radius, "px", "Half the body's width", { min: 1, max: WIDEST_WALKER }),
  height: rule(figures.height, "px", "The body's height", { min: 1 }),
  knockback: rule(40, "px", "How far an interrupt throws a hero"),
  restBeats: rule(figures.restBeats, "beats", "The opening after an attack, before what its strength adds"),
  shards: rule(figures.shards, "count", "Shards that it drops", { max: 50 }),
});
