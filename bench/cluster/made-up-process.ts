import { MatchRouter } from "../../server/cluster/match-router.ts";
import { NodeRegistry } from "../../server/cluster/node-registry.ts";
import type { RedisConnection } from "../../server/cluster/redis.ts";
import { RoomRegistry } from "../../server/cluster/room-registry.ts";
import type { Caller } from "../../server/rooms/access.ts";
import { CodeIssuer, hashOfToken } from "../../server/rooms/codes.ts";
import { pageOf } from "../../server/rooms/room-list.ts";
import { bestVacancy, type RoomSummary } from "../../server/rooms/room-summary.ts";
import { RefusedError, type Entry } from "../../shared/protocol/party.ts";
import type { Admission } from "../../shared/protocol/wire/messages.ts";

const codes = new CodeIssuer();

/** The card of a public run with two players and two free seats, which is in every index. */
export function madeUpCard(openedAt: number): RoomSummary {
  const { short: code, seat, watch } = codes.issue(() => false);
  const seats = ["Ada", "Bo"].map((name) => ({ name, bot: undefined }));
  return {
    code,
    secrets: [seat, watch],
    epoch: 1,
    entries: seats.map(({ name }) => hashOfToken(name + seat)),
    openedAt,
    listing: { code, mode: "level1", difficulty: "normal", seats, freeSeats: 2, spectators: 0, seconds: 0 },
    vacancy: "playing",
  };
}

/** The real registries and router of a game process, over cards that have no room behind them. No seat is ever taken. */
export class MadeUpProcess {
  readonly nodes: NodeRegistry;
  readonly registry: RoomRegistry;
  readonly router: MatchRouter;

  constructor(
    redis: RedisConnection,
    public summaries: readonly RoomSummary[],
  ) {
    this.nodes = new NodeRegistry(redis);
    this.registry = new RoomRegistry(redis, this.nodes.ownId);
    const rooms: ConstructorParameters<typeof MatchRouter>[0] = {
      admit: (entry, caller) => Promise.resolve().then(() => this.admit(entry, caller)),
      abandon: () => Promise.resolve(false),
      has: () => false,
      list: (query) => pageOf(this.summaries, query),
    };
    this.router = new MatchRouter(rooms, { processId: this.nodes.ownId }, redis, this.nodes, this.registry);
  }

  async join(): Promise<this> {
    await this.router.listen();
    await this.heartbeat();
    return this;
  }

  /** A real heartbeat, but for the sweep that follows it. */
  async heartbeat(): Promise<void> {
    if (await this.nodes.sendHeartbeat({ rooms: this.summaries.length, freeRooms: 1 })) this.registry.doubt();
    await this.registry.sync(this);
  }

  /** To Redis, a killed process is a lost subscription and no further heartbeat. */
  async kill(): Promise<void> {
    await this.router.close();
  }

  private admit(entry: Entry, { vacancyOnly }: Caller): Admission {
    const code = bestVacancy(this.summaries, entry)?.code;
    if (code === undefined && vacancyOnly) throw new RefusedError("full");
    return { code: code ?? `a new room in ${this.nodes.ownId}`, reservation: {} } as Admission;
  }
}
