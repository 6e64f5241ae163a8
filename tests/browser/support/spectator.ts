import type { Page } from "playwright-core";
import type { Frame } from "../../../client/frame.ts";
import { connect } from "../../../client/net/connect.ts";
import type { RoomSession } from "../../../client/net/room-session.ts";
import { MAX_LAG_TICKS, tickToMs } from "../../../shared/time/ticks.ts";
import type { EventOf, EventType, GameEvent } from "../../../shared/protocol/events.ts";
import type { HeroView } from "../../../shared/protocol/actors.ts";
import { until } from "./clock.ts";

/** A spectator is shown the run this much later than its player. Looking as far ahead undoes that. */
const AHEAD_MS = tickToMs(MAX_LAG_TICKS);

/** Observes a page's run on the server through a spectator's connection, which closes with the page. */
export class Spectator {
  readonly events: GameEvent[] = [];
  private latest: Frame | undefined;

  private constructor(readonly session: RoomSession) {}

  static async of(page: Page): Promise<Spectator> {
    await page.waitForURL("**/play/*", { waitUntil: "commit" });
    const { origin, pathname } = new URL(page.url());
    const spectator = new Spectator(
      await connect(origin, { way: "watch", code: pathname.slice("/play/".length), isInvited: true }),
    );
    const timer = setInterval(() => spectator.look(), 15);
    page.once("close", () => {
      clearInterval(timer);
      spectator.session.leave();
    });
    await until("the run to start", () => spectator.latest);
    return spectator;
  }

  get frame(): Frame {
    if (!this.latest) throw new Error("The run has not started");
    return this.latest;
  }

  /** The hero as the server last sent it. */
  get hero(): HeroView {
    const hero = this.session.state.world?.heroes[0];
    if (!hero) throw new Error("The run has no hero");
    return hero;
  }

  /** Undefined in a pause. */
  songMsAt(wallMs: number): number | undefined {
    return this.session.songMs(wallMs - performance.timeOrigin + AHEAD_MS);
  }

  all<Type extends EventType>(type: Type): EventOf<Type>[] {
    return this.events.filter((event) => event.type === type) as unknown as EventOf<Type>[];
  }

  /**
   * Waits until presses count: the run is not paused, its count-in is over, and the page is steering. A page that is
   * slow over its first picture is silent through the count-in, and the room then pauses and counts in again.
   */
  async untilLive(): Promise<void> {
    await until("the count-in to end", () => {
      this.look();
      return this.session.party.status === "playing" && this.frame.countIn === 0 && this.isSteered;
    });
  }

  /** Without input, a hero trails the world by the whole lag cap. */
  get isSteered(): boolean {
    const { tick } = this.hero;
    return !this.frame.tempo.isCountIn(tick) && (this.session.state.world?.tick ?? 0) - tick < MAX_LAG_TICKS;
  }

  private look(): void {
    const frame = this.session.frame(performance.now() + AHEAD_MS, 0);
    this.events.push(...(frame?.events ?? []));
    this.latest = frame ?? this.latest;
  }
}
