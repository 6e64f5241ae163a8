import { checkLevel } from "../../../../server/levels/check.ts";

/** A side-on level with this terrain, which is won by meeting these stages. */
export const course = (terrain, stages = [{ goal: "wait", until: { type: "beats", count: 500 } }], rest = {}) =>
  checkLevel({
    id: "course",
    view: "side",
    setting: "quay",
    music: "level1",
    tempo: { bpm: 120 },
    terrain: { left: 0, right: 4000, top: 560, bottom: 560, ...terrain },
    entrance: { x: 100 },
    stages,
    ...rest,
  });

export const reach = (x, z = 0, goal = "arrive") => ({ goal, anchors: true, until: { type: "reach", x, z } });
