import type { RoomKind } from "../../../shared/protocol/expedition.ts";
import type { EXPEDITION_RULES } from "./rules.ts";

export interface StepPlan {
  readonly kind: RoomKind;
  /** The `library` that the files of its rooms name. Those rooms are equally hard. */
  readonly library: string;
  /** How many of them are offered side by side. */
  readonly width: number;
  readonly isBranch?: true;
}

export interface Chapter {
  /** Its key in `expedition.chapters` of the rules, and in the mode's words. */
  readonly id: keyof typeof EXPEDITION_RULES.chapters;
  /** About how many times as hard as a new hero the builds that meet it hit. Its enemies have the HP to match. */
  readonly buildPower: number;
  /** The route is fixed, and only the rooms that fill it are drawn. It ends with a boss. */
  readonly steps: readonly StepPlan[];
}

/**
 * In the order in which a run plays them. Branches have less cover and more hazards. A scenery step has one room, so
 * that the story is told in order. A boss's room has no cover, so that each attack must be met with its own answer.
 */
export const CHAPTERS: readonly Chapter[] = [
  {
    id: "harbour",
    buildPower: 1,
    steps: [
      { kind: "minion", library: "loneHounds", width: 1 },
      { kind: "minion", library: "packs", width: 2 },
      { kind: "minion", library: "flights", width: 2 },
      { kind: "event", library: "events", width: 2 },
      { kind: "minion", library: "garrisons", width: 2 },
      { kind: "minion", library: "branches", width: 1, isBranch: true },
      { kind: "scenery", library: "bridge", width: 1 },
      { kind: "minion", library: "belfries", width: 2 },
      { kind: "minion", library: "branches", width: 1, isBranch: true },
      { kind: "event", library: "events", width: 2 },
      { kind: "elite", library: "elites", width: 2 },
      { kind: "scenery", library: "lighthouse", width: 1 },
      { kind: "boss", library: "boss", width: 1 },
    ],
  },
  {
    id: "observatory",
    buildPower: 3,
    steps: [
      { kind: "minion", library: "stairs", width: 1 },
      { kind: "minion", library: "roosts", width: 2 },
      { kind: "minion", library: "pools", width: 2 },
      { kind: "event", library: "studies", width: 2 },
      { kind: "minion", library: "dials", width: 2 },
      { kind: "minion", library: "crags", width: 1, isBranch: true },
      { kind: "scenery", library: "terrace", width: 1 },
      { kind: "minion", library: "galleries", width: 2 },
      { kind: "minion", library: "crags", width: 1, isBranch: true },
      { kind: "event", library: "studies", width: 2 },
      { kind: "elite", library: "telescopes", width: 2 },
      { kind: "scenery", library: "window", width: 1 },
      { kind: "boss", library: "dome", width: 1 },
    ],
  },
];
