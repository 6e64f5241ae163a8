import type { Limits } from "./limits.ts";
import type { PartyMember } from "./seats.ts";

/** The presence that a player has after this long without a sign of life, or `gone` once their seat is given up. */
export function presenceAfter(
  { presence }: PartyMember,
  quietMs: number,
  run: "playing" | "paused" | undefined,
  limits: Limits,
): PartyMember["presence"] | "gone" {
  switch (presence) {
    case "present":
      return run === "playing" && quietMs > limits.silenceMs ? "silent" : presence;
    case "silent":
      return run ? presence : "present";
    case "dropped":
      return quietMs > limits.seatHoldMs ? "gone" : presence;
    case "arriving":
      return quietMs > limits.arrivalMs ? "gone" : presence;
  }
}
