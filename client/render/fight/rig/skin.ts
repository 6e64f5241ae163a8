import type { Part } from "../art/shape.ts";
import type { BoneName, Proportions } from "./skeleton.ts";

/**
 * How a piece is coloured and moved. `far` is in shade, `drawn` shows only with the gun out, and `dyed` takes the
 * wearer's colour. `lit`, `flame`, `core` and `halo` give light. A `wheel` and a `halo` tick round on the beat.
 */
export type Material = "plain" | "far" | "drawn" | "dyed" | "lit" | "flame" | "core" | "wheel" | "halo";

export interface Attachment {
  readonly bone: BoneName;
  readonly part: Part;
  readonly material: Material;
  /** Its origin on the bone, in px. */
  readonly x: number;
  readonly y: number;
  readonly scale: number;
}

export interface Skin {
  readonly proportions: Proportions;
  /** Back to front. */
  readonly attachments: readonly Attachment[];
}

export const attach = (
  bone: BoneName,
  part: Part,
  finish: Material = "plain",
  x = 0,
  y = 0,
  scale = 1,
): Attachment => ({
  bone,
  part,
  material: finish,
  x,
  y,
  scale,
});

type Side = "near" | "far";
const finishOf = (side: Side): Material => (side === "far" ? "far" : "plain");

export const leg = (side: Side, thigh: Part, shin: Part, foot: Part): Attachment[] => [
  attach(`${side}Thigh`, thigh, finishOf(side)),
  attach(`${side}Shin`, shin, finishOf(side)),
  attach(`${side}Foot`, foot, finishOf(side)),
];

export const arm = (side: Side, upper: Part, forearm: Part): Attachment[] => [
  attach(`${side}Arm`, upper, finishOf(side)),
  attach(`${side}Forearm`, forearm, finishOf(side)),
];
