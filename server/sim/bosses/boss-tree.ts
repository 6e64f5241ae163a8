import type { Phase } from "../../../shared/protocol/names.ts";
import { act, firstOf, sequence, type BehaviorNode } from "./behavior-tree.ts";

export type Range = "near" | "mid" | "far";

/** What the boss knows at a decision, and what it can do about it. */
export interface Situation {
  readonly phase: Phase;
  /** To its target. */
  readonly range: Range;
  /** `wanted`: it moves to set one up. `overdue`: it uses one from wherever it stands. */
  readonly special: "cooling" | "ready" | "wanted" | "overdue";
  readonly isPinned: boolean;
  choose(choice: Choice): void;
}

export type Choice = "combo" | "dash" | "thrust" | "barrage" | "twoWay" | "cast" | "advance" | "backstep" | "closeIn";

type Node = BehaviorNode<Situation>;

const choose = (choice: Choice): Node =>
  act((situation) => {
    situation.choose(choice);
  });
const at =
  (range: Range): Node =>
  (situation) =>
    situation.range === range;
const inPast: Node = ({ phase }) => phase === "past";
const pinned: Node = ({ isPinned }) => isPinned;
const specialReady: Node = ({ special }) => special !== "cooling";
const specialWanted: Node = ({ special }) => special === "wanted";
const specialOverdue: Node = ({ special }) => special === "overdue";

const slowAndHeavy = firstOf(
  sequence(at("mid"), specialReady, choose("thrust")),
  sequence(at("mid"), choose("advance")),
  sequence(at("far"), choose("dash")),
  sequence(specialWanted, choose("backstep")),
  choose("combo"),
);

const fastAndLight = firstOf(
  sequence(at("near"), specialReady, choose("twoWay")),
  sequence(specialWanted, choose("closeIn")),
  sequence(at("far"), choose("advance")),
  choose("barrage"),
);

export const BOSS_TREE = firstOf(
  sequence(specialOverdue, firstOf(sequence(inPast, choose("thrust")), choose("twoWay"))),
  sequence(pinned, choose("cast")),
  sequence(inPast, slowAndHeavy),
  fastAndLight,
);
