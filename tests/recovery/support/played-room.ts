import { randomToken } from "../../../client/net/random-token.ts";
import type { RoomSession } from "../../../client/net/room-session.ts";
import { codeFor, type Invite } from "../../../shared/protocol/party.ts";
import type { RoomSnapshot } from "../../../shared/protocol/wire/room-state.ts";
import type { Random } from "../../../shared/random.ts";
import { Observer } from "./observer.ts";
import type { Scenario } from "./scenarios.ts";

/** All that a room's clients were told about one of its runs. Each set must end up with no more than one entry. */
export interface SeenRun {
  readonly ids: Set<string>;
  readonly endings: Map<string, { outcome: string; tick: number; hash: string }>;
}

export interface Player {
  readonly observer: Observer;
  readonly persona: Scenario["players"][number];
  readonly name: string;
  readonly guestToken: string;
}

/** One room of a scenario, with its clients and all that they saw. */
export class PlayedRoom {
  readonly runs = new Map<number, SeenRun>();
  readonly observers: Observer[] = [];
  readonly players: Player[] = [];

  constructor(
    readonly name: string,
    readonly scenario: Scenario,
    private readonly url: string,
    private readonly random: Random,
  ) {}

  /** The host, or the spectator of a bots' room. */
  get first(): Observer {
    return this.observers[0] as Observer;
  }

  get invite(): Invite {
    return this.first.session.party.invite as Invite;
  }

  async open(): Promise<void> {
    const { mode, difficulty, players, botSeat, isPublic = false, isWatched, waits } = this.scenario;
    if (players.length === 0)
      return this.observe("spectator").enter({ way: "watchBot", mode, difficulty, persona: "expert" });
    const way = players.length === 1 && !botSeat ? "solo" : "host";
    await this.seat((player) => ({ way, mode, difficulty, isPublic, ...player }));
    while (this.players.length < players.length - Number(waits ?? 0)) await this.join();
    if (botSeat) {
      this.first.session.send({ type: "addBot", persona: botSeat });
      await this.first.until("the bot has a seat", ({ party }) => party.seats.some(({ bot }) => bot));
    }
    if (isWatched)
      await this.observe("spectator").enter({ way: "watch", code: codeFor(this.first.session.party, "watch") });
  }

  /** Seats whoever is still missing, and takes up the controls. */
  async play(): Promise<void> {
    while (this.players.length < this.scenario.players.length) await this.join();
    for (const player of this.players) this.control(player);
  }

  control({ observer, persona }: Player): void {
    observer.play(persona, Math.floor(this.random.next() * 1e6));
  }

  /** Has every player ask for this run, unless it has started. */
  async start(runNumber: number): Promise<void> {
    const starting = this.players.map(({ observer }) =>
      observer.until(`run ${runNumber} starts`, ({ party }) => party.runNumber >= runNumber, {
        type: "ready",
        ready: true,
      }),
    );
    await Promise.all(starting);
  }

  async untilEnded(runNumber: number): Promise<void> {
    const hasEnded = ({ party }: RoomSession): boolean => party.runNumber >= runNumber && party.status === "ended";
    await Promise.all(this.observers.map((observer) => observer.until(`run ${runNumber} ends`, hasEnded)));
  }

  leave(): void {
    for (const observer of this.observers) observer.leave();
  }

  private join(): Promise<void> {
    return this.seat((player) => ({ way: "join", code: this.invite.seat, ...player }));
  }

  private seat(
    entryOf: (player: { name: string; guestToken: string }) => Parameters<Observer["enter"]>[0],
  ): Promise<void> {
    const persona = this.scenario.players[this.players.length] ?? "idle";
    // Under any other name, a bot would wait at every door for this player to lead the way.
    const [name, guestToken] = [`${persona} bot`, randomToken()];
    const observer = this.observe(`player ${this.players.length + 1}`);
    this.players.push({ observer, persona, name, guestToken });
    return observer.enter(entryOf({ name, guestToken }));
  }

  private observe(role: string): Observer {
    const observer = new Observer(`${role} of ${this.name}`, this.url, (state) => this.note(state));
    this.observers.push(observer);
    return observer;
  }

  private note({ party, world, result }: RoomSnapshot): void {
    if (!world) return;
    const run: SeenRun = this.runs.get(party.runNumber) ?? { ids: new Set(), endings: new Map() };
    this.runs.set(party.runNumber, run);
    if (party.save) run.ids.add(party.save.runId);
    if (!world.outcome) return;
    const ending = { outcome: world.outcome, tick: world.tick, hash: result?.hash ?? "" };
    run.endings.set(JSON.stringify(ending), ending);
  }
}
