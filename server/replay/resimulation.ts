import { msToTicks } from "../../shared/time/ticks.ts";
import { isKill, type GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId, OUTCOMES } from "../../shared/protocol/names.ts";
import { secondsOf, type RunSummary } from "../../shared/protocol/runs.ts";
import { PATCH_TICKS } from "../../shared/protocol/wire/room-state.ts";
import { completeRules } from "../../shared/replay/defaults.ts";
import { DeltaEncoder } from "../../shared/replay/delta.ts";
import { CHUNK_TICKS, type TimelineMark, type RecordedSetup } from "../../shared/replay/recording.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { repeatCalls } from "../sim/input-log.ts";
import { Simulation } from "../sim/simulation.ts";
import { PartySize } from "./party-size.ts";
import { scoreOf } from "./score.ts";
import { isUnseen } from "./unseen.ts";

/** For each field, what was recorded and what it should be. */
export type Comparisons = Record<string, readonly [recorded: unknown, simulated: unknown]>;

const MARKED: Readonly<Record<string, string>> = { phase: "flip", round: "round", room: "room", stage: "boss" };

function markOf(event: GameEvent): TimelineMark[] {
  const isBossMet = event.type === "goal" && event.goal === "boss";
  const kind = event.type === "death" && isHeroId(event.id) ? "down" : isBossMet ? "boss" : MARKED[event.type];
  return kind && event.t > 0 ? [{ tick: msToTicks(event.t), kind }] : [];
}

/** A stored run, simulated again from its seed, rules and inputs. */
export class Resimulation {
  readonly rules: Rules;
  readonly simulation: Simulation;
  readonly marks: TimelineMark[] = [];
  /** Of every hero that has been in the run. */
  readonly heroIds = new Set<number>();
  private readonly encoder = new DeltaEncoder(isUnseen);
  private readonly unread: GameEvent[] = [];
  private kills = 0;
  private readonly party: PartySize = new PartySize(() => this.simulation.view.heroes);

  constructor(
    private readonly run: RunSummary,
    private readonly setup: RecordedSetup,
  ) {
    const { seed, heroIds } = setup;
    this.rules = completeRules(run.mode, run.difficulty, setup.rules);
    const onEvent = (event: GameEvent): void => this.note(event);
    this.simulation = new Simulation({ mode: run.mode, rules: this.rules, seed, heroIds, onEvent });
  }

  /** Stops at each tick that has a frame, and gives its events as they are stored. Throws on bytes that are no log. */
  *frames(inputs: Uint8Array): Generator<GameEvent[], undefined> {
    const { view } = this.simulation;
    for (const ticks = repeatCalls(inputs, this.simulation); !ticks.next().done;) {
      if (view.tick % PATCH_TICKS === 0 || view.tick === this.setup.lastTick)
        yield this.encoder.copy(this.unread.splice(0), "events") as GameEvent[];
    }
  }

  /** The change to the picture, as JSON. Call it for every frame or for none. */
  delta(): string {
    const { view } = this.simulation;
    return JSON.stringify(view.tick % CHUNK_TICKS === 0 ? this.encoder.whole(view) : this.encoder.changes(view));
  }

  /** The run's results beside the simulation's, once every frame has been taken. */
  results(): Comparisons {
    const { run, setup } = this;
    const { view } = this.simulation;
    const { rounds, progress } = scoreOf(view);
    // c52e60d, whose recordings have no labels, counted visitors and kept no progress.
    const isReleased = !setup.labels;
    return {
      outcome: [OUTCOMES.find((outcome) => outcome === run.outcome) ?? "unfinished", view.outcome ?? "unfinished"],
      ticks: [setup.lastTick, view.tick],
      seconds: [run.seconds, secondsOf(view.tick)],
      rounds: [run.rounds, rounds],
      progress: [run.progress, isReleased ? undefined : progress],
      kills: [run.kills, this.kills],
      party: [run.party, isReleased ? this.party.most : this.party.ranked],
    };
  }

  private note(event: GameEvent): void {
    this.unread.push(event);
    this.marks.push(...markOf(event));
    if (isKill(event)) this.kills++;
    if (event.type === "spawn" && event.kind === "hero") this.heroIds.add(event.id);
    this.party.note(event);
  }
}
