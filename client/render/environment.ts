import type { Container } from "pixi.js";
import type { StageContext } from "./stage-context.ts";

/** The scenery round a fight. Its layers are in world coordinates, and are listed from back to front. */
export interface Environment {
  readonly backdrop: Container;
  readonly ground: Container;
  readonly overlay: Container;
  /** This layer is drawn in front of the whole fight. */
  readonly foreground: Container;
  /** The time anchor, which hangs in front of enemies and cover. */
  readonly anchor: Container;
  /** Words and prices, for the overlay, where nothing in the world can hide them. */
  readonly signs: Container;
  /** `world` is the container that holds the layers, already placed for the frame. */
  draw(context: StageContext, world: Container): void;
  /** Bakes one piece that is not yet visible, so that baking never stalls a frame as a piece comes into view. */
  bakeAhead(context: StageContext): void;
  /** Frees its textures. */
  destroy(): void;
}
