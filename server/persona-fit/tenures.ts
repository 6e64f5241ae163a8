import type { HeroInput, RunCommand } from "../../shared/protocol/input.ts";
import { heroIdOfSeat } from "../../shared/protocol/names.ts";
import type { RunPlayer } from "../../shared/protocol/runs.ts";
import { asSent } from "../../shared/protocol/wire/input-batch.ts";
import { orDamaged, RecordingError } from "../../shared/replay/error.ts";
import { repeatCalls } from "../sim/input-log.ts";

/** A stretch of a run in which one hero has one holder. It lasts until that hero's next. */
export interface Tenure {
  readonly heroId: number;
  /** The holder's inputs are for the ticks after this one. */
  readonly fromTick: number;
  /** A hero that `sim` played counts as a person's, because nothing says otherwise. */
  holder: "person" | "bot" | "standIn";
  inputs: number;
  /** The sum, over its inputs, of how many ticks each trailed the world. */
  lagTicks: number;
}

/** Far more than any run has, and few enough to search for each input. */
const MOST_TENURES = 2000;

/** The wire rounds an aim to a direction, so only a bot in the room itself has one that sending would change. */
const isOffWire = (input: HeroInput): boolean => Math.abs(asSent(input, 0).aimX - input.aimX) > 0.01;

/**
 * Says who held each hero when, from the input log alone. A recording does not mark stand-ins, but a room logs a `join`
 * whenever a hero changes hands, and a stand-in's inputs have not come over the wire.
 */
export function tenuresOf(log: Uint8Array, players: readonly RunPlayer[], lastTick: number): Tenure[] {
  const tenures: Tenure[] = [];
  const current = new Map<number, Tenure>();
  const view = { tick: 0, outcome: undefined };
  let isRoom = false;

  function begin(heroId: number, fromTick: number): Tenure {
    const seated = players.filter(({ seat }) => heroIdOfSeat(seat) === heroId);
    const player = seated.findLast((each) => each.fromTick <= fromTick) ?? seated[0];
    const tenure: Tenure = { heroId, fromTick, holder: player?.bot ? "bot" : "person", inputs: 0, lagTicks: 0 };
    current.set(heroId, tenure);
    if (tenures.push(tenure) > MOST_TENURES) throw new RecordingError("damaged");
    return tenure;
  }
  function apply(heroId: number, tick: number, input: HeroInput): void {
    const tenure = current.get(heroId) ?? begin(heroId, 0);
    tenure.inputs++;
    tenure.lagTicks += view.tick - tick;
    if (isRoom && tenure.holder === "person" && input.presses.length > 0 && isOffWire(input)) tenure.holder = "standIn";
  }
  function command(given: RunCommand): void {
    if (given.type !== "join") return;
    isRoom = true;
    const before = current.get(given.heroId);
    // One that had no input is replaced, so that a log of nothing but joins makes no long list.
    if (before?.inputs === 0) tenures.splice(tenures.lastIndexOf(before), 1);
    begin(given.heroId, view.tick);
  }

  const ticks = repeatCalls(log, { view, apply, command, advance: () => void view.tick++ });
  orDamaged(() => {
    while (!ticks.next().done && view.tick <= lastTick);
  });
  return tenures.filter(({ inputs }) => inputs > 0);
}
