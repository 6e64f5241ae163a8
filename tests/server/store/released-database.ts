import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { verify } from "../../../server/replay/verify.ts";
import { ROOT, scratchDir } from "../cli/anchor.ts";
import { ADMIN, ask, command, download } from "./served.ts";

/** Everything in this folder was written by c52e60d itself: by its server, its commands, and its client in Chromium. */
export const RELEASE = join(ROOT, "tests/fixtures/c52e60d");
export const readReleased = (name) => JSON.parse(readFileSync(join(RELEASE, name), "utf8"));

/** A data folder that holds a copy of c52e60d's SQLite database. */
export function releasedLocation() {
  const dataDir = scratchDir();
  cpSync(join(RELEASE, "anchor.db"), join(dataDir, "anchor.db"));
  return { dataDir };
}

/** Serves a copy of c52e60d's database, and expects the answers that c52e60d gave, and every replay. */
export async function expectReleasedAnswers(location) {
  const { url } = await command(location);
  const answers = readReleased("answers.json");
  const guest = JSON.parse(readReleased("local-storage.json")["anchor.guest"]);

  for (const [path, answer] of Object.entries(answers)) {
    // The game's rules have changed since, so its board is asked for by name.
    const query = path === "/api/leaderboard" ? `?rulesVersion=${answer.rulesVersion}` : "";
    expect(await ask(url, path.slice(4) + query, path === "/api/balance" ? ADMIN : guest), path).toMatchObject(answer);
  }
  const won = answers["/api/history"].runs.find(({ mode, outcome }) => mode === "level1" && outcome === "won");
  expect(await ask(url, "/progress", guest)).toMatchObject({
    levels: { level1: { medals: ["win"], bestSeconds: { [won.difficulty]: won.seconds } } },
  });
  // c52e60d stopped before it had baked the last of these.
  for (const id of [...answers["/api/history"].runs.map((run) => run.id), "not-simulated-again-01"])
    expect(await verify(await download(url, id)), id).toMatchObject({ verified: true });
  const job = `/balance/${answers["/api/balance"].jobs[0].id}`;
  expect(await ask(url, `${job}/result`, ADMIN)).toMatchObject({ status: 200 });
  expect(await ask(url, `${job}/rows`, ADMIN)).toMatchObject({
    status: 404,
    error: expect.stringContaining("no rows"),
  });
}
