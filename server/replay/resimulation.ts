import { specOfRecording } from "../../content/recordings.ts";
import type { Loadout } from "../../shared/content/catalog.ts";
import { isKill, type GameEvent } from "../../shared/protocol/events.ts";
import { OUTCOMES } from "../../shared/protocol/names.ts";
import type { RunSummary } from "../../shared/protocol/runs.ts";
import { secondsOf } from "../../shared/time/ticks.ts";
import { DeltaEncoder, storedCopy } from "../../shared/replay/delta.ts";
import { orDamaged } from "../../shared/replay/error.ts";
import { CHUNK_TICKS, FRAME_TICKS } from "../../shared/replay/recording.ts";
import type { RecordedSetup } from "../../shared/replay/setup.ts";
import { IMMUTABLE_FIELDS, VIEW_FIELDS } from "../../shared/replay/view-fields.ts";
import { startRun } from "../game.ts";
import { repeatCalls } from "../sim/input-log.ts";
import type { RunObservers, Simulation } from "../sim/simulation.ts";
import { PartySize } from "./party-size.ts";
import { scoreOf } from "./score.ts";
import { TimelineMarks } from "./timeline-marks.ts";
import { SIMULATION_VERSION } from "./versions.ts";

/** For each field, the recorded value and the value that it should have. */
export type Comparisons = Record<string, readonly [recorded: unknown, simulated: unknown]>;

/** A stored run, simulated again from its spec and its inputs. */
export class Resimulation {
  readonly simulation: Simulation;
  readonly marks: TimelineMarks;
  /** The loadout of every hero that has been in the run, once for each arrival. */
  readonly loadouts: (Loadout & { readonly heroId: number })[] = [];
  /** The opening view as it is stored. Each chunk's first delta is from this, so what never changes is stored once. */
  readonly base: unknown;
  private encoder: DeltaEncoder | undefined;
  private readonly unread: GameEvent[] = [];
  private kills = 0;
  private readonly party: PartySize = new PartySize(() => this.simulation.view.heroes);

  /** Throws a `RecordingError` if the run cannot be started. Its level must have passed `checkLevel`. */
  constructor(
    private readonly run: RunSummary,
    private readonly setup: RecordedSetup,
    private readonly observers: RunObservers = {},
  ) {
    const spec = specOfRecording(setup.spec, run.difficulty);
    this.marks = new TimelineMarks(spec.level);
    const onEvent = (event: GameEvent): void => this.note(event);
    this.simulation = orDamaged(() => startRun({ ...spec, onEvent, log: observers.log }));
    this.base = storedCopy(this.simulation.view, VIEW_FIELDS);
    for (const id of spec.heroIds) this.noteArrival(id);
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
    if (!this.encoder || view.tick % CHUNK_TICKS === 0)
      this.encoder = new DeltaEncoder(VIEW_FIELDS, this.base, IMMUTABLE_FIELDS);
    return JSON.stringify(this.encoder.encode(view));
  }

  /** Pairs the run's stored results with the simulation's. Call it after the last frame. */
  results(): Comparisons {
    const { run, setup } = this;
    const { view } = this.simulation;
    const { rounds, progress } = scoreOf(view);
    // c52e60d, whose recordings have no labels, counted brief visitors and stored no progress.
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

  /**
   * Whether this was the run that was recorded. Call it after the last tick. Another version's hash differs whenever the
   * state has changed shape, so for those runs the results decide.
   */
  get isSameRun(): boolean {
    const { setup, simulation } = this;
    if (simulation.hash() === setup.hash) return true;
    return setup.simulation !== SIMULATION_VERSION && Object.values(this.results()).every(([was, is]) => was === is);
  }

  private note(event: GameEvent): void {
    this.observers.onEvent?.(event);
    this.unread.push(event);
    this.marks.note(event);
    if (isKill(event)) this.kills++;
    // The first heroes spawn before there is a simulation to ask, or a base.
    if (event.type === "spawn" && event.kind === "hero" && this.base) this.noteArrival(event.id);
    this.party.note(event);
  }

  private noteArrival(heroId: number): void {
    const hero = this.simulation.view.heroes.find(({ id }) => id === heroId);
    if (hero) this.loadouts.push({ heroId, hero: hero.kind, weapon: hero.weapon });
  }
}
