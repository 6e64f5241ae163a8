import { isKill, type GameEvent } from "../../../../shared/protocol/events.ts";
import type { Lesson, Phase } from "../../../../shared/protocol/names.ts";
import type { Rules } from "../../../../shared/rules/rules.ts";
import type { Hero } from "../../world.ts";

export interface LessonPlan {
  /** How many times the player must do it. */
  readonly total: number;
  /** A `post` stands still and cannot be killed. A `partner` fights and cannot be killed. `foes` are real. */
  readonly opponent?: "post" | "partner" | "foes";
  /** The phase that the lesson starts in and, if it has no anchors, keeps. */
  readonly phase?: Phase;
  readonly anchors?: true;
  /** Whether this event is the player doing it once. `hero` is as the event left it. */
  counts(event: GameEvent, hero: Hero): boolean;
  /** On each beat, so that the lesson can always be done. */
  prepare?(hero: Hero, rules: Rules): void;
}

/** A hit made while Groove stands came from an on-beat press, since a Miss empties it first. */
const isOnBeatStrike = (event: GameEvent, hero: Hero): boolean =>
  event.type === "hit" && event.move.startsWith("strike") && hero.groove > 0;

/** How far the hero must run for each step of the first lesson, in px. The director counts that one. */
export const STRIDE = 200;

export const LESSON_PLANS: Record<Lesson, LessonPlan> = {
  move: { total: 3, counts: () => false },
  jump: { total: 2, counts: (event) => event.type === "act" && event.act === "jump" },
  strike: { total: 8, opponent: "post", phase: "past", counts: isOnBeatStrike },
  dash: { total: 3, opponent: "partner", phase: "past", counts: (event) => event.type === "dodge" },
  hitStrong: { total: 4, opponent: "post", phase: "past", counts: isOnBeatStrike },
  loseAnchor: { total: 1, opponent: "post", phase: "past", anchors: true, counts: (event) => event.type === "phase" },
  hitWeak: { total: 4, opponent: "post", phase: "future", counts: isOnBeatStrike },
  holdAnchor: { total: 2, opponent: "post", anchors: true, counts: (event) => event.type === "hold" },
  slam: {
    total: 2,
    opponent: "post",
    phase: "future",
    counts: (event) => event.type === "hit" && event.move === "slam",
  },
  shoot: {
    total: 6,
    opponent: "post",
    counts: (event) => event.type === "hit" && event.move === "shoot",
    prepare: (hero, rules) => {
      hero.ammo = rules.hero.gun.magazine;
    },
  },
  reload: { total: 1, opponent: "post", counts: (event) => event.type === "act" && event.act === "reload" },
  spar: {
    total: 2,
    opponent: "foes",
    phase: "past",
    anchors: true,
    counts: isKill,
  },
};
