import { startNginx } from "../../services/support/nginx.ts";
import { createDatabase, startPostgres } from "../../services/support/postgres.ts";
import { redisUrl, startRedis } from "../../services/support/redis.ts";
import type { Service } from "../../services/support/service.ts";
import { GameProcess } from "./game-process.ts";
import { Sabotage } from "./sabotage.ts";
import { until } from "./wait.ts";

/** One process on SQLite, or two on PostgreSQL and Redis behind nginx. */
export type Topology = "one process" | "two processes";

/** The servers under test, all on loopback, with the saboteur in each game process. */
export class Site {
  readonly sabotage = new Sabotage();
  readonly games: GameProcess[] = [];
  /** Where players reach it. */
  url = "";
  databaseUrl: string | undefined;
  private readonly services: Service[] = [];

  /** Call `close` even if this rejects. */
  async open(topology: Topology): Promise<void> {
    if (topology === "one process") this.url = (await this.startGame("game", {})).url;
    else await this.openCluster();
    await this.untilServing();
  }

  async untilServing(): Promise<void> {
    for (const game of this.games) {
      await until(`${game.name} serves`, () => {
        if (!game.service.isAlive) throw new Error(`${game.name} ended by itself:\n${game.service.output}`);
        return game.isServing();
      });
    }
  }

  async close(): Promise<void> {
    for (const service of this.services.splice(0).reverse()) await service.close();
    this.sabotage.close();
  }

  private async openCluster(): Promise<void> {
    const redis = this.keep(await startRedis());
    this.databaseUrl = await createDatabase(this.keep(await startPostgres()));
    // Sockets go through the address that a client was given, so nothing needs the true one.
    const shared = { REDIS_URL: redisUrl(redis.port), PUBLIC_URL: "http://127.0.0.1", TRUST_PROXY: "1" };
    for (const name of ["game1", "game2"]) {
      const DATABASE_URL = `${this.databaseUrl}?application_name=${name}`;
      await this.startGame(name, { ...shared, DATABASE_URL, PROCESS_NAME: name });
    }
    this.url = `http://127.0.0.1:${this.keep(await startNginx(this.games.map(({ service }) => service.port))).port}`;
  }

  private async startGame(name: string, env: Record<string, string>): Promise<GameProcess> {
    const game = await GameProcess.start(name, { ...this.sabotage.envFor(name), ...env });
    this.keep(game.service);
    this.games.push(game);
    return game;
  }

  private keep(service: Service): Service {
    this.services.push(service);
    return service;
  }
}
