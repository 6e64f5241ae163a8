import { MAX_LAG_TICKS, tickAt } from "../../shared/time/ticks.ts";
import { MAX_PRESSES_PER_TICK, type HeroInput, type Press } from "../../shared/protocol/input.ts";
import { ACTIONS } from "../../shared/protocol/names.ts";
import type { Point } from "../../shared/protocol/space.ts";
import type { Button } from "./bindings.ts";
import { CENTRE } from "./stick.ts";

type PlayButton = Exclude<Button, "pause">;

/** A `source` is whatever holds the button down (a key, a finger), so that two can hold one button. */
export type InputChange =
  | { readonly type: "down"; readonly source: string; readonly button: PlayButton }
  | { readonly type: "up"; readonly source: string }
  | { readonly type: "stick"; readonly to: Point };

/** Of two opposite directions, the later press wins, so a quick turn never stands still. */
function axis(held: readonly PlayButton[], less: PlayButton, more: PlayButton): number {
  return Math.sign(held.lastIndexOf(more) - held.lastIndexOf(less));
}

/**
 * Stores each input change with its local time, and assigns it to the tick of that time. What the hero does therefore
 * depends on when the player pressed, and not on the frame rate.
 */
export class InputQueue {
  private readonly waiting: { readonly localMs: number; readonly change: InputChange }[] = [];
  /** The buttons that are down, by source, in the order in which they were pressed. */
  private readonly held = new Map<string, PlayButton>();
  private stick = CENTRE;

  constructor(private readonly songMs: (localMs: number) => number | undefined) {}

  add(localMs: number, change: InputChange): void {
    const place = this.waiting.findLastIndex((entry) => entry.localMs <= localMs) + 1;
    this.waiting.splice(place, 0, { localMs, change });
  }

  /** Releases every button and drops the queued changes. */
  clear(): void {
    this.waiting.length = 0;
    this.held.clear();
    this.stick = CENTRE;
  }

  /** Builds the input for a tick. `upJumps` makes Up a second Jump, for a side view. */
  take(tick: number, aim: Point, upJumps: boolean): HeroInput {
    const presses: Press[] = [];
    const tapped: PlayButton[] = [];
    while (this.waiting[0] && presses.length < MAX_PRESSES_PER_TICK) {
      const { localMs, change } = this.waiting[0];
      const atMs = this.songMs(localMs);
      if (atMs !== undefined && tickAt(atMs) > tick) break;
      this.waiting.shift();
      this.hold(change);
      // A press made during a pause, or longer ago than the lag cap, is dropped.
      if (change.type !== "down" || atMs === undefined || tick - tickAt(atMs) > MAX_LAG_TICKS) continue;
      tapped.push(change.button);
      const action = ACTIONS.find((each) => each === change.button);
      if (action) presses.push({ action, atMs });
    }
    const held = [...this.held.values()];
    const steering = [...held, ...tapped];
    return {
      moveX: axis(steering, "left", "right") || this.stick.x,
      moveY: axis(steering, "up", "down") || this.stick.y,
      aimX: aim.x,
      aimY: aim.y,
      firing: held.includes("shoot"),
      jump: tapped.includes("jump") || (upJumps && tapped.includes("up")),
      presses,
    };
  }

  private hold(change: InputChange): void {
    if (change.type === "stick") this.stick = change.to;
    else this.held.delete(change.source);
    if (change.type === "down") this.held.set(change.source, change.button);
  }
}
