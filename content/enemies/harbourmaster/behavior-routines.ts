import type { Phase } from "../../../shared/protocol/names.ts";

/** Each takes two beats, so her attacks land on the first and third beats of the bar. */
export type Step =
  | ("sweep" | "drag" | "drop" | "rain" | "shards" | "bore")
  | ("close" | "vault" | "withdraw" | "rest")
  | ("haul" | "strain" | "tug" | "recover");

type Routine = readonly Step[];

/** She hauls on the anchor, and the party holds it or lets it slip. */
const TUG_OF_WAR: Routine = ["haul", "strain", "tug", "recover"];

/** What she does while she cannot be hurt, between the announcement of a tempo and its first bar. */
export const INTERLUDE: Routine = ["rest", "drop", "drop"];

/** For each stage and era, the routines that she plays in turn. She fights up close in the Past, and from afar in the Future. */
export const ROUTINES: readonly Readonly<Record<Phase, readonly Routine[]>>[] = [
  {
    past: [
      ["close", "sweep", "rest", "sweep", "rest", "drag"],
      ["vault", "sweep", "drop", "rest", "drag", "rest"],
      TUG_OF_WAR,
    ],
    future: [["withdraw", "shards", "rest", "bore", "drop", "rest"], TUG_OF_WAR],
  },
  {
    past: [["close", "sweep", "drag", "sweep", "vault", "rain"], ["close", "drop", "sweep", "drag"], TUG_OF_WAR],
    future: [["withdraw", "shards", "bore", "shards", "close", "sweep"], ["drop", "drop", "vault", "bore"], TUG_OF_WAR],
  },
  {
    past: [
      ["close", "sweep", "drag", "sweep", "vault", "sweep", "rain", "drag"],
      ["withdraw", "rain", "close", "sweep"],
      TUG_OF_WAR,
    ],
    future: [
      ["withdraw", "bore", "shards", "rain", "vault", "bore", "drag", "drop"],
      ["withdraw", "shards", "close", "sweep"],
      TUG_OF_WAR,
    ],
  },
];
