import { LONG_AGO } from "../../../../shared/time/ticks.ts";
import { emptyBuild } from "../../../../shared/growth/attributes.ts";
import { resolveRules } from "../../../../content/rules.ts";
import { enemyWith, heroWith, renderer, viewWith } from "./renderer.ts";

export const rules = resolveRules("survival", "normal");
export const CHASER_MOVES = ["claw", "crush", "maul", "dart", "rend", "stomp", "seed"];
export const planeRenderer = (always = {}) => renderer({ rules, ...always });

export const heroHolding = (abilities = [], changes = {}) =>
  heroWith({ x: 800, y: 500, build: { ...emptyBuild(), abilities }, ...changes });

export const chaserWith = (changes = {}) =>
  enemyWith({
    ...{ kind: "chaser", variant: "plain", born: "past", size: 1, x: 1000, y: 500, act: "none" },
    ...{ invulnerableTick: LONG_AGO, lastMoveTick: LONG_AGO },
    ...changes,
  });

export const arenaWith = (changes = {}) =>
  viewWith({
    ...{ mode: "survival", phase: "past", terrain: { left: 0, right: 1700, top: 0, bottom: 1100, cover: [] } },
    ...{ heroes: [heroHolding()], round: { number: 1, startTick: 0, endTick: 1200 } },
    ...changes,
  });

export const spritesOf = ({ sprites }, shape) => sprites.filter((sprite) => sprite.shape === shape);
