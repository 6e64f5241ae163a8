import type { Container } from "pixi.js";
import type { Moment } from "./moment.ts";

/** Where a fight is set. Its layers are in world coordinates, and are listed from the back. */
export interface Place {
  readonly backdrop: Container;
  readonly ground: Container;
  readonly overlay: Container;
  /** The only one in front of the fight. */
  readonly foreground: Container;
  /** `world` is the container that holds the layers, already placed for the frame. */
  draw(moment: Moment, world: Container): void;
  /** Bakes one piece that is still out of sight, so that none stalls the fight by coming into view. */
  bakeAhead(): void;
}
