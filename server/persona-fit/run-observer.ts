import type { EventType, GameEvent } from "../../shared/protocol/events.ts";
import type { HeroInput } from "../../shared/protocol/input.ts";
import type { TempoMap } from "../../shared/time/tempo-map.ts";
import { msToTicks } from "../../shared/time/ticks.ts";
import type { CallLog, Simulation } from "../sim/simulation.ts";
import { Evidence } from "./evidence.ts";
import { HeroObserver } from "./hero-observer.ts";
import type { Tenure } from "./tenures.ts";

const SURPRISES: ReadonlySet<EventType> = new Set(["spawn", "goal", "gate", "room", "stage"]);

/** Gathers evidence from a run as it is simulated, whether from a recording or by bots. */
export class RunObserver<Held extends Pick<Tenure, "heroId" | "fromTick">> implements CallLog {
  /** Set this before the first tick. */
  simulation: Simulation | undefined;
  private readonly watched: readonly { readonly tenure: Held; readonly observer: HeroObserver }[];

  /** The tenures are in the order of their starts. */
  constructor(
    tenures: readonly Held[],
    private readonly tempo: TempoMap,
  ) {
    this.watched = tenures.map((tenure) => ({
      tenure,
      observer: new HeroObserver(new Evidence(tenure.heroId, tempo)),
    }));
  }

  get results(): { readonly tenure: Held; readonly evidence: Evidence }[] {
    return this.watched.map(({ tenure, observer }) => ({ tenure, evidence: observer.evidence }));
  }

  readonly onEvent = (event: GameEvent): void => {
    const tick = msToTicks(event.t);
    if (event.type === "judge") this.observerOf(event.id, tick)?.evidence.noteGrade(event);
    else if (event.type === "hit") this.observerOf(event.target, tick)?.evidence.hitsTakenMs.push(event.t);
    else if (event.type === "tempo") this.tempo.follow([...this.tempo.points, event]);
    else if (SURPRISES.has(event.type))
      for (const { id } of this.simulation?.view.heroes ?? []) this.observerOf(id, tick)?.surprise(tick);
  };

  apply(heroId: number, lagTicks: number, input: HeroInput): void {
    const { simulation } = this;
    const hero = simulation?.view.heroes.find(({ id }) => id === heroId);
    if (!simulation || !hero) return;
    const tick = simulation.view.tick - lagTicks;
    this.observerOf(heroId, tick)?.observe(simulation, hero, tick, input);
  }

  begin(): void {}

  advance(): void {}

  command(): void {}

  private observerOf(heroId: number, tick: number): HeroObserver | undefined {
    return this.watched.findLast(({ tenure }) => tenure.heroId === heroId && tenure.fromTick < tick)?.observer;
  }
}
