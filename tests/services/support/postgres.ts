import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { Client } from "pg";
import { globSync } from "tinyglobby";
import { Service } from "./service.ts";

/** Debian keeps the server's programs off the path. */
function programsDir(): string {
  const dir =
    process.env.POSTGRES_BIN ??
    globSync("*/bin", { cwd: "/usr/lib/postgresql", onlyDirectories: true, absolute: true }).at(-1);
  if (!dir) throw new Error("Install Debian's postgresql, or name the folder that holds initdb in POSTGRES_BIN");
  return dir;
}

const urlOf = (port: number, database: string): string => `postgres://anchor@127.0.0.1:${port}/${database}`;

async function query(port: number, text: string): Promise<void> {
  const client = new Client(urlOf(port, "postgres"));
  await client.connect();
  await client.query(text).finally(() => client.end());
}

export const startPostgres = (): Promise<Service> =>
  Service.open((dir, port) => ({
    prepare: [
      join(programsDir(), "initdb"),
      "-D",
      dir,
      "-U",
      "anchor",
      "-A",
      "trust",
      "-E",
      "UTF8",
      "--no-locale",
      "-N",
    ],
    command: [join(programsDir(), "postgres"), "-D", dir, "-h", "127.0.0.1", "-p", `${port}`, "-k", "", "-F"],
    probe: () => query(port, "select 1"),
    // Its fast shutdown, which does not wait for clients to leave.
    stopSignal: "SIGINT",
  }));

/** Returns the URL of a new, empty one. */
export async function createDatabase({ port }: Service): Promise<string> {
  const name = randomUUID();
  await query(port, `create database "${name}"`);
  return urlOf(port, name);
}
