import type { Level } from "../shared/levels/level.ts";
import type { GameEvent } from "../shared/protocol/events.ts";
import type { SeatView } from "../shared/protocol/party.ts";
import type { WorldView } from "../shared/protocol/view.ts";
import type { Rules } from "../shared/rules/rules.ts";
import type { TempoMap } from "../shared/time/tempo-map.ts";

export interface LinkQuality {
  readonly roundTripMs: number;
  /** `lost` while reconnecting. */
  readonly grade: "good" | "fair" | "poor" | "lost";
}

/** One instant of a run, as the picture and the sound receive it. */
export interface Frame {
  /** Changes when a new run starts or this one goes back in time, so that whatever is kept by actor id can be dropped. */
  readonly runKey: string;
  readonly rules: Rules;
  /** It stays the same object throughout a run. */
  readonly tempo: TempoMap;
  /** Undefined in a mode with a director of its own. Only a user's level has its `words`. */
  readonly level: Level | undefined;
  /** Interpolated to the picture's time, with the player's own hero and shots predicted. */
  readonly view: WorldView;
  /** New since the last frame, each exactly once. The player's own `judge` and `act` events come at once, predicted. */
  readonly events: readonly GameEvent[];
  /** The song time to draw the beat at. It runs on after the run's end and through a count-in, and stops in a pause. */
  readonly pictureMs: number;
  /** Beats left of a count-in, at the start or after a pause: from `tempo.countInBeats` down to 0, fractional. */
  readonly countIn: number;
  /** The beat on which play started, or resumed after the latest pause. Undefined in a replay. */
  readonly playBeat?: number;
  /** The player's own hero. Undefined for a spectator. */
  readonly heroId: number | undefined;
  readonly seats: readonly SeatView[];
  /** Undefined in a replay. */
  readonly link: LinkQuality | undefined;
}
