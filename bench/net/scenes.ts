import { CYCLES } from "../../content/enemies/warden/cycles.ts";
import type { Phrase } from "../../shared/content/attack.ts";
import { Simulation } from "../../server/sim/simulation.ts";
import type { World } from "../../server/sim/state/world.ts";
import { BotRun } from "../../server/balance/bot-run.ts";
import type { GameEvent } from "../../shared/protocol/events.ts";
import { rulesFor, type Tuning } from "../../server/tuning/tuning.ts";

import { MAX_HEROES, type Mode } from "../../shared/protocol/names.ts";
import type { Position } from "../../shared/protocol/space.ts";
import type { WorldView } from "../../shared/protocol/view.ts";
import { blankShot, isSpent, placeShot } from "../../shared/space/flight.ts";

/** What parties of four bots play while a room is measured. */
export interface RoomScene {
  readonly mode: Mode;
  readonly tuning: Tuning;
  /** Enemies' volleys are removed while this many are in the air, so that every run holds the same number. */
  readonly mostVolleys?: number;
  /** What the Warden plays in place of its first stage. */
  readonly cycle?: readonly Phrase[];
  readonly rooms: number;
  /** Time for the scene to fill, and for the engine to compile the simulation's hot code. */
  readonly warmUpSeconds: number;
  readonly seconds: number;
}

const fromTheStart = { fromRound: 1 };

export const SCENES = {
  level1: { mode: "level1", tuning: {}, rooms: 12, warmUpSeconds: 100, seconds: 60 },
  /** A round of one bar, an upgrade step with a whole run's gold, and then a last round that is kept full. */
  horde: {
    mode: "survival",
    tuning: {
      hero: { hp: 1e6 },
      survival: {
        rounds: 2,
        firstRoundBars: 1,
        lastRoundBars: 60,
        roundGold: 250,
        mostAlive: 66,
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
    mostVolleys: 345,
    // More rooms' clients would not fit on one core.
    rooms: 4,
    warmUpSeconds: 70,
    seconds: 30,
  },
  /** The Warden's other five attacks, under a Rain that never stops and is slow enough to stay in the hall. */
  barrage: {
    mode: "expedition",
    tuning: {
      hero: { hp: 1e6 },
      expedition: { firstStep: 12, startGold: 250 },
      enemies: { warden: { hp: 1e6 } },
      attacks: { rain: { speed: 75, range: 660 } },
    },
    cycle: [
      {
        bars: 8,
        patterns: [
          { at: 0, move: "rain", waves: 32, count: 30, spin: 1 / 64 },
          { at: 0, move: "volley", waves: 3, every: 2 },
          { at: 6, move: "seeker" },
          { at: 14, move: "ring", waves: 2, every: 4 },
          { at: 22, move: "beam", count: 4 },
          { at: 28, move: "lunge" },
        ],
      },
    ],
    rooms: 12,
    warmUpSeconds: 32,
    seconds: 16,
  },
  /** A branch's lesser enemies, whose shots are stopped by cover and by allies. The heroes are too weak to clear it. */
  skirmish: {
    mode: "expedition",
    tuning: { hero: { hp: 1e6, attack: 2 }, expedition: { firstStep: 5 } },
    rooms: 6,
    warmUpSeconds: 0,
    seconds: 100,
  },
} as const satisfies Record<string, RoomScene>;

export type SceneName = keyof typeof SCENES;

/** A run of the scene by four `skilled` bots, with no room. */
export function sceneRun({ mode, tuning }: RoomScene, onEvent?: (event: GameEvent) => void): BotRun {
  const bot = { persona: "skilled", restrictions: [] } as const;
  const rules = rulesFor(mode, "normal", [tuning]);
  return new BotRun({ mode, rules, seed: 1, bot, party: MAX_HEROES, latencyMs: 0 }, onEvent);
}

/** Makes every simulation in this process play the scene. Returns a function that undoes it. */
export function installScene({ mostVolleys, cycle }: RoomScene): () => void {
  const [cycles, { advance }] = [[...CYCLES], Simulation.prototype as { advance: (this: Simulation) => void }];
  if (cycle) Object.assign(CYCLES, [cycle]);
  if (mostVolleys !== undefined) capVolleys(mostVolleys);
  return () => {
    Object.assign(CYCLES, cycles);
    Simulation.prototype.advance = advance;
  };
}

/** Removes the enemy volleys past the limit on each beat, which is when enemies launch them. */
function capVolleys(mostVolleys: number): void {
  const { advance } = Simulation.prototype as { advance: (this: Simulation) => void };
  Simulation.prototype.advance = function (this: Simulation) {
    advance.call(this);
    const world = this.view as World;
    if (!this.tempo.isBeatTick(world.tick)) return;
    let flying = 0;
    world.volleys = world.volleys.filter(({ damageSpec, spent, launchTick, endTick }) => {
      if (damageSpec && spent === 0 && endTick > world.tick) flying++;
      return flying <= mostVolleys || launchTick <= world.tick;
    });
  };
}

/** Every shot in the air, by a key of its own. */
export function shotsOf({ volleys, tick }: Pick<WorldView, "volleys" | "tick">): Map<string, Position> {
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
