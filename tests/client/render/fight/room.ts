import { NEVER } from "../../../../shared/time/ticks.ts";
import { resolveRules } from "../../../../content/rules.ts";
import { arenaWith, chaserWith } from "./plane.ts";
import { renderer } from "./renderer.ts";

export const rules = resolveRules("expedition", "normal");
export const roomRenderer = (always = {}) => renderer({ rules, ...always });

export const roomWith = ({ cover = [], ...changes } = {}) =>
  arenaWith({
    ...{ mode: "expedition", round: undefined, visit: { stage: 1 } },
    terrain: { left: 20, right: 1580, top: 20, bottom: 860, cover },
    ...changes,
  });

export const roomEnemyWith = (kind, changes = {}) =>
  chaserWith({ kind, state: "fight", born: ["warden", "orrery"].includes(kind) ? undefined : "past", ...changes });

export const volleyWith = (move, changes = {}) => ({
  ...{
    id: 30,
    source: 9,
    move,
    shape: move === "ring" ? "ring" : "shots",
    strength: "boss",
    spent: 0,
    x: 800,
    y: 440,
    z: 46,
    dirX: 1,
    dirY: 0,
    climb: 0,
  },
  ...{ speed: 120, range: 1000, lingerTicks: 0, radius: 13, halfHeight: 200, count: 1, launchTick: 200 },
  ...{ gapTicks: 0, turnCos: 1, turnSin: 0, ...changes },
});

export const seekerWith = (changes = {}) => ({
  ...{ id: 31, source: 9, target: 1, x: 600, y: 400, dirX: 1, dirY: 0, launchTick: 200, endTick: NEVER, radius: 14 },
  ...changes,
});
