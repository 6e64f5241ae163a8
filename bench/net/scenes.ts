import { Simulation } from "../../server/sim/simulation.ts";
import type { World } from "../../server/sim/world.ts";
import type { Tuning } from "../../server/tuning/tuning.ts";
import { isBeatTick } from "../../shared/beat/time.ts";
import type { Mode } from "../../shared/protocol/names.ts";
import type { Position, WorldView } from "../../shared/protocol/view.ts";
import { blankShot, isSpent, placeShot } from "../../shared/space/flight.ts";

/** What four `skilled` bots play while a room is measured. */
export interface Scene {
  readonly mode: Mode;
  readonly tuning: Tuning;
  /** Enemies' volleys are called off while so many are in the air, so that every run holds the same number. */
  readonly mostVolleys?: number;
  readonly rooms: number;
  /** For the scene to fill, and for the engine to compile the simulation's hot code. */
  readonly warmUpSeconds: number;
  readonly seconds: number;
}

const fromTheStart = { fromRound: 1 };

export const SCENES = {
  level1: { mode: "level1", tuning: {}, rooms: 12, warmUpSeconds: 30, seconds: 60 },
  /** One bar's round, a step with a whole run's gold, and then a last round that is kept full. */
  horde: {
    mode: "survival",
    tuning: {
      hero: { hp: 1e6 },
      survival: {
        rounds: 2,
        firstRoundBars: 1,
        lastRoundBars: 60,
        roundGold: 250,
        mostAlive: 64,
        chasersPerBar: 30,
        groupBeats: 2,
      },
      enemies: {
        chaser: {
          hp: 250,
          ...{ black: fromTheStart, red: fromTheStart, green: fromTheStart, warded: fromTheStart },
          rending: { ...fromTheStart, maxHpShare: 0.0001 },
          sowing: { ...fromTheStart, share: 0.7, firstBeats: 0, everyBeats: 4, range: 450, speed: 50, lingerMs: 0 },
        },
      },
    },
    mostVolleys: 325,
    rooms: 4,
    warmUpSeconds: 30,
    seconds: 20,
  },
} as const satisfies Record<string, Scene>;

export type SceneName = keyof typeof SCENES;

/** Holds every simulation in this process to the scene's `mostVolleys`. Enemies launch theirs on the beat. */
export function capVolleys({ mostVolleys }: Scene): void {
  if (mostVolleys === undefined) return;
  const { advance } = Simulation.prototype as { advance: (this: Simulation) => void };
  Simulation.prototype.advance = function (this: Simulation) {
    advance.call(this);
    const world = this.view as World;
    if (!isBeatTick(world.tick)) return;
    let flying = 0;
    world.volleys = world.volleys.filter(({ harm, spent, launchTick, endTick }) => {
      if (harm && spent === 0 && endTick > world.tick) flying++;
      return flying <= mostVolleys || launchTick <= world.tick;
    });
  };
}

/** Every shot in the air, by a key of its own. */
export function shotsOf({ volleys, tick }: WorldView): Map<string, Position> {
  const shots = new Map<string, Position>();
  for (const volley of volleys) {
    for (let index = 0; index < volley.count; index++) {
      const shot = blankShot();
      if (!isSpent(volley.spent, index) && placeShot(volley, index, tick, shot))
        shots.set(`${volley.id}.${index}`, shot);
    }
  }
  return shots;
}
