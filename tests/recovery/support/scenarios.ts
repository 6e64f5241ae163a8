import type { Difficulty, Mode, PersonaName } from "../../../shared/protocol/names.ts";

/** One kind of room, which is played over and over while the faults last. `tuning.yaml` gives its difficulty a meaning. */
export interface Scenario {
  readonly name: string;
  readonly mode: Mode;
  readonly difficulty: Difficulty;
  /** With none, it is a bots' room. */
  readonly players: readonly (PersonaName | "idle")[];
  readonly botSeat?: PersonaName;
  readonly isPublic?: true;
  readonly isWatched?: true;
  /** It is public and untuned, and has no bot. */
  readonly isRankable?: true;
  /** Its player keeps saving the run and continuing it. */
  readonly saves?: true;
  /** It stays a lobby through every fault. Its last player comes by the invite link only after them. */
  readonly waits?: true;
  /** What follows a run. */
  readonly then: "rematch" | "newRoom" | "nothing";
}

const level1 = { mode: "level1", difficulty: "normal" } as const;
/** It is lost in three seconds, so runs start and end all the time. */
const ambush = { mode: "level1", difficulty: "hard" } as const;
const survival = { mode: "survival", difficulty: "easy" } as const;
const expedition = { mode: "expedition", difficulty: "easy" } as const;
const ranked = { isPublic: true, isRankable: true } as const;

export const SCENARIOS: readonly Scenario[] = [
  { name: "ambush", ...ambush, players: ["idle"], then: "newRoom" },
  { name: "ambush retried", ...ambush, players: ["idle"], isPublic: true, isWatched: true, then: "rematch" },
  { name: "ambush co-op", ...ambush, players: ["idle", "idle"], then: "rematch" },
  { name: "ambush lobby", ...ambush, players: ["idle", "idle"], botSeat: "novice", waits: true, then: "nothing" },
  { name: "level1 co-op", ...level1, players: ["expert", "skilled"], botSeat: "skilled", then: "nothing" },
  { name: "level1 ranked", mode: "level1", difficulty: "easy", ...ranked, players: ["expert"], then: "nothing" },
  { name: "survival saved", ...survival, players: ["skilled"], saves: true, then: "newRoom" },
  { name: "survival co-op", ...survival, players: ["skilled", "average"], isWatched: true, then: "rematch" },
  { name: "level1 bots", ...level1, players: [], isPublic: true, then: "nothing" },
  {
    name: "survival ranked",
    mode: "survival",
    difficulty: "hard",
    ...ranked,
    players: ["idle"],
    saves: true,
    then: "newRoom",
  },
  {
    name: "survival ranked co-op",
    mode: "survival",
    difficulty: "hard",
    ...ranked,
    players: ["idle", "idle"],
    then: "rematch",
  },
  { name: "expedition saved", ...expedition, players: ["skilled"], saves: true, then: "newRoom" },
  { name: "expedition co-op", ...expedition, players: ["skilled"], botSeat: "expert", isPublic: true, then: "rematch" },
];
