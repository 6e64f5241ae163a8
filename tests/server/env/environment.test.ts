import { expect, test } from "vitest";
import { resolveRules } from "../../../content/rules.ts";
import { parseBotSpec } from "../../../server/bots/spec.ts";
import { Environment } from "../../../server/env/environment.ts";

function environment({ mode = "level1", tuning = {}, party = 1, agents = party, ...setup } = {}) {
  const rules = resolveRules(mode, "normal", [tuning]);
  const usual = { seed: 1, bot: parseBotSpec("expert"), latencyMs: 0, frameSkip: 1 };
  const game = new Environment({ ...usual, mode, rules, party, agents, ...setup });
  const send = (request) => game.answer(typeof request === "object" ? JSON.stringify(request) : request);
  /** Steps until the first hero's observation passes the test or the run ends. Returns every answer. */
  const stepUntil = (isDone, step = {}) => {
    const answers = [send({ step })];
    for (let last; !isDone((last = answers.at(-1)).observations[1]) && !last.infos[1].hash;)
      answers.push(send({ step }));
    return answers;
  };
  return { send, stepUntil, rules };
}

const never = () => false;
const total = (answers, of) => answers.reduce((sum, answer) => sum + of(answer), 0);
const AMBUSH = { level1: { firstMinion: 1250 }, hero: { hp: 50 } };
const SHORT_ROUNDS = { survival: { firstRoundBars: 1, lastRoundBars: 1, chasersPerBar: 0, chasersPerBarRise: 0 } };

test("both requests get PettingZoo's five parts, each keyed by hero id", () => {
  const { send } = environment({ party: 3 });
  for (const [tick, answer] of [send({ reset: { seed: 1 } }), send({ step: { 2: { moveX: 1 } } })].entries()) {
    expect(Object.keys(answer)).toEqual(["observations", "rewards", "terminations", "truncations", "infos"]);
    for (const part of Object.values(answer)) expect(Object.keys(part)).toEqual(["1", "2", "3"]);
    expect(answer.observations[3]).toMatchObject({ tick: tick + 1, hero: { id: 3 } });
  }
});

test("a seed repeats its run, and a reset with none takes the next", () => {
  const { send, stepUntil } = environment({ mode: "survival", seed: 5, frameSkip: 30 });
  const play = (reset) => (send({ reset }), stepUntil(({ enemies }) => enemies.length > 0).at(-1));
  const [five, six] = [play({}), play({ seed: null })];

  expect(six).not.toEqual(five);
  expect([play({ seed: 6 }), play({ seed: 5 }), play({})]).toEqual([six, five, six]);
});

test("a loss ends every hero together, and costs 10 and each one's whole health", () => {
  const { send, stepUntil } = environment({
    party: 2,
    tuning: { ...AMBUSH, coop: { reviveBeats: 256 } },
    frameSkip: 5,
  });
  send({ reset: {} });
  const answers = stepUntil(never);

  expect(answers.at(-1)).toMatchObject({ terminations: { 1: true, 2: true }, truncations: { 1: false, 2: false } });
  expect(answers.at(-1).infos[2].outcome).toBe("lost");
  expect(answers.slice(0, -1).flatMap(({ terminations }) => Object.values(terminations))).not.toContain(true);
  expect(total(answers, ({ infos }) => infos[1].damageTaken)).toBeCloseTo(50);
  expect(total(answers, ({ rewards }) => rewards[1])).toBeCloseTo(-11);
  expect(send({ step: {} }).error).toContain("the run is over");
  expect(send({ reset: {} }).observations[1].hero.hp).toBe(50);
});

test("a kill earns a thousandth of the enemy's HP, however hard the blow", () => {
  const { send, stepUntil, rules } = environment({ tuning: { level1: AMBUSH.level1, hero: { attack: 1e6 } } });
  send({ reset: {} });
  const answers = stepUntil(({ goal }) => goal.id !== "firstMinion", { 1: { firing: true } });
  expect(total(answers, ({ rewards }) => rewards[1])).toBeCloseTo(rules.enemies.melee.hp / 1000);
});

test("a win earns 10, and the time limit truncates", () => {
  const winner = environment({ mode: "survival", tuning: { survival: { ...SHORT_ROUNDS.survival, rounds: 1 } } });
  const idler = environment({ frameSkip: 60, tuning: { hero: { hp: 1e9 } } });
  const [won, timedOut] = [winner, idler].map(({ send, stepUntil }) => (send({ reset: {} }), stepUntil(never).at(-1)));

  expect(won).toMatchObject({ rewards: { 1: 10 }, terminations: { 1: true }, infos: { 1: { outcome: "won" } } });
  expect(timedOut).toMatchObject({ terminations: { 1: false }, truncations: { 1: true } });
});

test("a choice is made in an upgrade step, and a refused one says why", () => {
  const tuning = { ...SHORT_ROUNDS, growth: { upgradePrice: 5, rerollPrice: 9999 } };
  const { send, stepUntil } = environment({ mode: "survival", tuning });
  const choose = (choice) => send({ step: { 1: { choice } } });
  send({ reset: {} });
  expect(choose({ type: "ready" }).infos[1].refusal).toBe("notNow");
  const { hero } = stepUntil(({ shop }) => shop).at(-1).observations[1];

  expect(choose({ type: "reroll" }).infos[1].refusal).toBe("notEnoughGold");
  const bought = choose({ type: "upgrade", attribute: "maxHp" });
  expect(bought.infos[1].refusal).toBeUndefined();
  expect(bought.observations[1].hero.gold).toBe(hero.gold - 5);
  expect(bought.observations[1].hero.maxHp).toBeGreaterThan(hero.maxHp);
  expect(choose({ type: "ready" }).observations[1].shop.isReady).toBe(true);
  expect(stepUntil(({ round }) => round.number === 2).length).toBeLessThan(300);
});

test("a skipped frame holds the move, and makes each press once, at its stamp", () => {
  const [slow, fast] = [environment(), environment({ frameSkip: 20 })];
  for (const { send, stepUntil } of [slow, fast]) {
    send({ reset: {} });
    stepUntil(({ tick }) => tick === 141);
  }
  const press = { action: "strike", atMs: 2500 };
  const last = Array.from({ length: 20 }, (_, index) =>
    slow.send({ step: { 1: { moveX: 1, jump: index === 0, presses: index === 9 ? [press] : [] } } }),
  ).at(-1);

  expect(last.observations[1].hero.groove).toBe(1);
  expect(fast.send({ step: { 1: { moveX: 1, jump: true, presses: [press] } } })).toEqual(last);
});

test("bots play the seats that the caller does not", () => {
  const { send, stepUntil } = environment({ party: 2, agents: 1, frameSkip: 10 });
  const [before] = send({ reset: {} }).observations[1].allies;
  const { observations } = stepUntil(({ tick }) => tick > 180).at(-1);

  expect(Object.keys(observations)).toEqual(["1"]);
  expect(observations[1].allies[0].position?.x).not.toBe(before.position.x);
  expect(send({ step: { 2: {} } }).error).toContain("takes an input for each hero id: 1");
});

test.each([
  ["", "the line is not JSON"],
  ["{'step': {}}", "the line is not JSON"],
  ['{"step": {"1": {"moveX": NaN}}}', "the line is not JSON"],
  [undefined, "65536 characters at most"],
  ["[]", "the request must be an object"],
  [{}, "either reset or step"],
  [{ reset: {}, step: {} }, "either reset or step"],
  [{ close: {} }, "unknown field 'close'"],
  [{ reset: { seed: -1 } }, "reset.seed must be a whole number from 0 to 4294967295"],
  [{ reset: { seed: 1, mode: "survival" } }, "unknown field 'mode'"],
  [{ step: { moveX: 1 } }, "has the key 'moveX', but takes an input for each hero id: 1, 2"],
  [{ step: { 1: { moveX: 1 }, 2: { moveX: "left" } } }, "step.2.moveX must be a finite number"],
  ['{"step": {"1": {"aimY": 1e999}}}', "step.1.aimY must be a finite number"],
  [{ step: { 1: { strike: true } } }, "unknown field 'strike'. The fields are moveX"],
  [{ step: { 1: { presses: ["kick"] } } }, "must be one of strike, shoot"],
  [{ step: { 1: { presses: Array(5).fill("dash") } } }, "may hold 4 at most"],
  [{ step: { 1: { choice: { type: "steal" } } } }, "step.1.choice.type must be one of upgrade"],
  [{ step: { 1: { choice: { type: "buy", ability: "constructor" } } } }, "must be the id of an ability"],
  [{ step: { 1: { choice: { type: "reallocate", multipliers: { damage: 5 } } } } }, "multipliers.fireRate must be"],
])("%j gets an error, and the run goes on as if it had not been sent", (request, problem) => {
  const [troubled, calm] = [environment({ party: 2 }), environment({ party: 2 })];
  for (const { send } of [troubled, calm]) send({ reset: {} });
  expect(troubled.send(request)).toEqual({ error: expect.stringContaining(problem) });
  expect(troubled.send({ step: {} })).toEqual(calm.send({ step: {} }));
});

test("a step before any reset is an error", () => {
  expect(environment().send({ step: {} }).error).toContain("no run has started");
});
