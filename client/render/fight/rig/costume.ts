import type { Part } from "../art/shape.ts";
import type { BoneName, Build } from "./skeleton.ts";

/**
 * How a piece is coloured and moved. `far` is in shade, `drawn` shows only with the gun out, and `dyed` takes the
 * wearer's colour. `lit`, `flame`, `core` and `halo` give light. A `wheel` and a `halo` tick round on the beat.
 */
export type Finish = "plain" | "far" | "drawn" | "dyed" | "lit" | "flame" | "core" | "wheel" | "halo";

export interface Piece {
  readonly bone: BoneName;
  readonly part: Part;
  readonly finish: Finish;
  /** Its origin on the bone, in px. */
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Costume {
  readonly build: Build;
  /** Back to front. */
  readonly pieces: readonly Piece[];
}

export const wear = (bone: BoneName, part: Part, finish: Finish = "plain", x = 0, y = 0, scale = 1): Piece => ({
  bone,
  part,
  finish,
  x,
  y,
  scale,
});

type Side = "near" | "far";
const finishOf = (side: Side): Finish => (side === "far" ? "far" : "plain");

export const leg = (side: Side, thigh: Part, shin: Part, foot: Part): Piece[] => [
  wear(`${side}Thigh`, thigh, finishOf(side)),
  wear(`${side}Shin`, shin, finishOf(side)),
  wear(`${side}Foot`, foot, finishOf(side)),
];

export const arm = (side: Side, upper: Part, forearm: Part): Piece[] => [
  wear(`${side}Arm`, upper, finishOf(side)),
  wear(`${side}Forearm`, forearm, finishOf(side)),
];
