import { connect } from "../../../client/net/connect.ts";
import { Recording } from "../../../shared/replay/recording.ts";
import { start } from "../cli/anchor.ts";
import { piloting, SOLO, until } from "../rooms/harness.ts";

export const ADMIN = "open-sesame";
export const GUEST = "a-guests-private-token";
/** The first minion starts beside a frail hero, so a run on Hard is lost in seconds. */
const AMBUSH = ["--set", "difficulties.hard.hero.hp=1", "--set", "level1.firstMinion=1250"];
export const AMBUSH_TUNING = { difficulties: { hard: { hero: { hp: 1 } } }, level1: { firstMinion: 1250 } };
export const DOOMED = { ...SOLO, difficulty: "hard", guestToken: GUEST };

export async function ask(url, path, token, method = "GET", body = undefined) {
  const response = await fetch(`${url}/api${path}`, {
    method,
    body: JSON.stringify(body),
    headers: token ? { authorization: `Bearer ${token}` } : {},
  });
  return { status: response.status, ...(await response.json()) };
}

export const download = async (url, id) =>
  Recording.open(await (await fetch(`${url}/api/runs/${id}/replay`)).arrayBuffer().then(Buffer.from));
export const saveOf = (session, state) => until(() => session.party.save?.state === state && session.party.save);

/** Joins and sends idle input. Without any input the server would treat the player as away, and pause. */
export async function standStill({ onTestFinished }, url, entry) {
  const session = await connect(url, entry);
  const idle = piloting(() => ({}));
  const frames = setInterval(() => session.drive(performance.now(), idle), 50);
  onTestFinished(() => {
    clearInterval(frames);
    session.leave();
  });
  return session;
}

/** Runs the real `serve` command on this database. */
export async function command({ dataDir, databaseUrl = "" }, flags = [], options = {}) {
  const env = { PORT: "0", DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ADMIN_TOKEN: ADMIN };
  const started = start(["serve", ...AMBUSH, ...flags], { env, ...options });
  return { ...started, url: (await started.printed(/running at (\S+)\n/))[1] };
}

export const healthOf = async (url) => (await (await fetch(`${url}/healthz`)).json()).status;

export async function metricOf(url, name) {
  const text = await (await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${ADMIN}` } })).text();
  return Number(new RegExp(`^${name} (.+)$`, "m").exec(text)?.[1]);
}
