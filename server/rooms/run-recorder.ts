import { TICKS_PER_SECOND } from "../../shared/time/ticks.ts";
import type { Ending, SaveView } from "../../shared/protocol/runs.ts";
import { isPractice } from "./lobby-settings.ts";
import type { RoomController } from "./room-controller.ts";
import { RunMetadata, type FinishedRun, type RunRecord } from "./run-metadata.ts";

/** A run that is abandoned sooner than this is a false start, and is not stored. */
const LEAST_ABANDONED_TICKS = 10 * TICKS_PER_SECOND;

const isFalseStart = (ending: Ending, tick: number): boolean => ending === "abandoned" && tick < LEAST_ABANDONED_TICKS;

export type SaveRun = (run: FinishedRun, onState: (state: SaveView["state"]) => void) => void;

/** Watches a room's controller, and hands each of its runs to storage exactly once. */
export class RunRecorder {
  private metadata: RunMetadata | undefined;

  /** `restored` is the record of the controller's run, if that comes from a checkpoint. */
  constructor(
    private readonly controller: RoomController,
    private readonly keep: SaveRun,
    private readonly onChange: () => void,
    restored?: RunRecord,
  ) {
    if (restored && controller.run) this.metadata = new RunMetadata(controller, controller.run, restored);
  }

  /** How far the saving of the room's current run has got. It is undefined until that run has ended. */
  get save(): SaveView | undefined {
    return this.metadata?.run === this.controller.run ? this.metadata?.save : undefined;
  }

  /** The current run as of the latest `note`. It is undefined for a run of a kind that is not stored. */
  get record(): RunRecord | undefined {
    return this.metadata?.record;
  }

  /** Call this after each change and each step of the run. */
  note(): void {
    const { controller, metadata: before } = this;
    const { run } = controller;
    if (run !== before?.run) {
      const isKept =
        run && !isPractice(run.driver.simulation.spec) && (run.isPublic || controller.describe().kind !== "bots");
      this.metadata = isKept ? new RunMetadata(controller, run) : undefined;
    }
    if (!this.metadata?.save) this.metadata?.note();
    if (before !== this.metadata) this.store(before, "abandoned");
    if (run?.result) this.end("interrupted");
  }

  /** Hands the current run to storage, unless that has been done. `ending` applies if the run has no outcome. */
  end(ending: Ending): void {
    this.store(this.metadata, ending);
  }

  private store(metadata: RunMetadata | undefined, ending: Ending): void {
    if (!metadata || metadata.save) return;
    const outcome = metadata.run.driver.simulation.view.outcome ?? ending;
    if (isFalseStart(outcome, metadata.run.tick)) return;
    const finished = metadata.finish(outcome);
    const report = (state: SaveView["state"]): void => {
      if (metadata.save?.state === state) return;
      metadata.save = { runId: finished.id, state };
      this.onChange();
    };
    report("saving");
    this.keep(finished, report);
  }
}
