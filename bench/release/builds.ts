import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { requestEntry } from "../../client/net/api.ts";
import { connect } from "../../client/net/connect.ts";
import { InputBatcher } from "../../client/net/input-batcher.ts";
import { RELEASE, releaseRoot, ROOT } from "../client/release.ts";
import { startHost } from "../hosting/host.ts";
import { seatParties } from "../net/parties.ts";
import { ServerProcess } from "../net/server-process.ts";

/** What a comparison needs of one build. Each has its own wire format, so its own clients play on its own server. */
export interface Build {
  readonly name: string;
  readonly root: string;
  readonly startScene: typeof ServerProcess.start;
  readonly startHost: typeof startHost;
  readonly seatParties: typeof seatParties;
  readonly requestEntry: typeof requestEntry;
  readonly connect: typeof connect;
  readonly InputBatcher: typeof InputBatcher;
}

export const THIS_BUILD: Build = {
  name: "this build",
  root: ROOT,
  startScene: (...given) => ServerProcess.start(...given),
  startHost,
  seatParties,
  requestEntry,
  connect,
  InputBatcher,
};

/** Loads the same parts from the release, where some have other names. */
export async function loadRelease(): Promise<Build> {
  const root = releaseRoot();
  const load = async <Value>(path: string, name: string): Promise<Value> =>
    ((await import(pathToFileURL(join(root, path)).href)) as Record<string, Value>)[name] as Value;
  const Host = await load<typeof ServerProcess>("bench/net/host.ts", "Host");
  return {
    name: RELEASE,
    root,
    startScene: (...given) => Host.start(...given),
    startHost: await load("bench/hosting/host.ts", "startHost"),
    seatParties: await load("bench/net/parties.ts", "seatParties"),
    requestEntry: await load("client/net/api.ts", "requestEntry"),
    connect: await load("client/net/connect.ts", "connect"),
    InputBatcher: await load("client/net/outbox.ts", "Outbox"),
  };
}
