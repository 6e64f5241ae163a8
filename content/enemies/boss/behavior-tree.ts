import type { Phase } from "../../../shared/protocol/names.ts";
import { act, firstOf, sequence, type BehaviorNode } from "../../../server/sim/enemies/behavior-tree.ts";

export type BossRange = "near" | "mid" | "far";

/** What the boss knows at a decision, and what it can do about it. */
export interface BossContext {
  readonly phase: Phase;
  /** How far off its target is. */
  readonly range: BossRange;
  /** When a special is `due`, the boss first moves to the range that the special needs. */
  readonly special: "cooling" | "ready" | "due";
  readonly isPinned: boolean;
  /** Its target is closing in, and it has fired since it last gave ground. */
  readonly isPressed: boolean;
  choose(choice: BossChoice): void;
}

export type BossChoice = "combo" | "dash" | "thrust" | "barrage" | "twoWay" | "cast" | "advance" | "skipAway";

type Node = BehaviorNode<BossContext>;

const choose = (choice: BossChoice): Node =>
  act((situation) => {
    situation.choose(choice);
  });
const at =
  (range: BossRange): Node =>
  (situation) =>
    situation.range === range;
const inPast: Node = ({ phase }) => phase === "past";
const pinned: Node = ({ isPinned }) => isPinned;
const pressed: Node = ({ isPressed }) => isPressed;
const specialReady: Node = ({ special }) => special !== "cooling";
const specialDue: Node = ({ special }) => special === "due";

const slowAndHeavy = firstOf(
  sequence(at("mid"), specialReady, choose("thrust")),
  sequence(at("mid"), choose("advance")),
  sequence(at("far"), choose("dash")),
  choose("combo"),
);

const fastAndLight = firstOf(
  sequence(at("near"), specialReady, choose("twoWay")),
  sequence(pressed, choose("skipAway")),
  sequence(at("far"), choose("advance")),
  choose("barrage"),
);

export const BOSS_TREE = firstOf(
  sequence(specialDue, firstOf(sequence(inPast, choose("thrust")), choose("twoWay"))),
  sequence(pinned, choose("cast")),
  sequence(inPast, slowAndHeavy),
  fastAndLight,
);
