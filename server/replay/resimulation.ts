import { msToTicks } from "../../shared/time/ticks.ts";
import { isKill, type GameEvent } from "../../shared/protocol/events.ts";
import { isHeroId, OUTCOMES } from "../../shared/protocol/names.ts";
import { secondsOf, type RunSummary } from "../../shared/protocol/runs.ts";
import { completeRules } from "../../shared/replay/rules.ts";
import { DeltaEncoder, storedCopy } from "../../shared/replay/delta.ts";
import { CHUNK_TICKS, FRAME_TICKS, type TimelineMark } from "../../shared/replay/recording.ts";
import type { RecordedSetup } from "../../shared/replay/setup.ts";
import { VIEW_FIELDS } from "../../shared/replay/view-fields.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { repeatCalls } from "../sim/input-log.ts";
import { Simulation } from "../sim/simulation.ts";
import { PartySize } from "./party-size.ts";
import { scoreOf } from "./score.ts";

/** For each field, the recorded value and the value that it should have. */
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
  /** The ids of all the heroes that have been in the run. */
  readonly heroIds = new Set<number>();
  /** The opening view as it is stored. Each chunk's first delta is from this, so what never changes is stored once. */
  readonly base: unknown;
  private encoder: DeltaEncoder | undefined;
  private readonly unread: GameEvent[] = [];
  private kills = 0;
  private readonly party: PartySize = new PartySize(() => this.simulation.view.heroes);

  constructor(
    private readonly run: RunSummary,
    private readonly setup: RecordedSetup,
  ) {
    const { mode, seed, heroIds, rules } = setup.spec;
    this.rules = completeRules(mode, run.difficulty, rules);
    const onEvent = (event: GameEvent): void => this.note(event);
    this.simulation = new Simulation({ mode, rules: this.rules, seed, heroIds, onEvent });
    this.base = storedCopy(this.simulation.view, VIEW_FIELDS);
  }

  /**
   * Yields at each tick that has a frame, with the frame's events as they are stored. Throws if `inputs` is not an
   * input log.
   */
  *frames(inputs: Uint8Array): Generator<GameEvent[], undefined> {
    const { view } = this.simulation;
    for (const ticks = repeatCalls(inputs, this.simulation); !ticks.next().done;) {
      if (view.tick % FRAME_TICKS === 0 || view.tick === this.setup.lastTick)
        yield storedCopy(this.unread.splice(0)) as GameEvent[];
    }
  }

  /** The change to the view since the last frame, as JSON. Call it for every frame or for none. */
  delta(): string {
    const { view } = this.simulation;
    if (!this.encoder || view.tick % CHUNK_TICKS === 0) this.encoder = new DeltaEncoder(VIEW_FIELDS, this.base);
    return JSON.stringify(this.encoder.encode(view));
  }

  /** Pairs the run's stored results with the simulation's. Call it after the last frame. */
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
