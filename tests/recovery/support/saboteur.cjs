// Preloaded into every thread of a server under test, so that the product needs no test hooks. It shifts `Date`, signals
// its own process at a chosen SQL statement, and records a pulse. `sabotage.ts` is the other end of the files that it uses.
const { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { isMainThread, threadId } = require("node:worker_threads");

const { SABOTAGE_DIR, SABOTAGE_NAME: name, SABOTAGE_PULSE_MS, DATABASE_URL } = process.env;
const fileOf = (file) => join(SABOTAGE_DIR, file);
const monotonicMs = () => Number(process.hrtime.bigint()) / 1e6;

function read(file) {
  try {
    return JSON.parse(readFileSync(fileOf(file), "utf8"));
  } catch {
    return undefined;
  }
}

let shiftMs = read(`clock-${name}`) ?? 0;
const realNow = Date.now;
Date.now = () => realNow() + shiftMs;
globalThis.Date = new Proxy(Date, {
  construct: (real, args, target) => Reflect.construct(real, args.length > 0 ? args : [Date.now()], target),
});

let usesDatabase = false;
let queriesOut = 0;
setInterval(() => {
  shiftMs = read(`clock-${name}`) ?? shiftMs;
  // Waiting for PostgreSQL counts as a stall, as waiting for SQLite does.
  if ((isMainThread || usesDatabase) && queriesOut === 0)
    appendFileSync(fileOf(`pulse-${name}`), `${process.pid}/${threadId} ${monotonicMs()}\n`);
}, Number(SABOTAGE_PULSE_MS)).unref();

function spring({ signal }, statement) {
  try {
    // Only one thread of one process can win this.
    renameSync(fileOf("trap"), fileOf("held"));
  } catch {
    return;
  }
  writeFileSync(fileOf("draft"), JSON.stringify({ name, statement, atMs: monotonicMs() }));
  renameSync(fileOf("draft"), fileOf("sprung"));
  process.kill(process.pid, signal);
  // A signal takes a moment to reach every thread, and this one must not run on meanwhile.
  while (existsSync(fileOf("held"))) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}

/** For each connection in a transaction, its statements so far and what to do once it has been committed. */
const transactions = new WeakMap();
const isShort = (value) => typeof value !== "object" && String(value).length < 20;

/** Call it before a statement runs. If it returns a function, call that once the statement has succeeded. */
function watch(connection, sql, values) {
  usesDatabase = true;
  const transaction = transactions.get(connection);
  if (/^(begin|start transaction)/i.test(sql)) transactions.set(connection, { lines: [] });
  if (/^(commit|rollback)/i.test(sql)) transactions.delete(connection);
  if (/^commit/i.test(sql)) return transaction?.onCommit;

  const lines = transaction?.lines ?? [];
  lines.push(`${sql} -- ${values.flat().filter(isShort).join(" ")}`);
  const trap = read("trap");
  if (!trap || !new RegExp(`${trap.pattern}.*$`).test(lines.join("\n"))) return undefined;
  const fire = () => spring(trap, lines.join("\n"));
  if (trap.moment === "before") fire();
  else if (trap.moment === "committed" && transaction) transaction.onCommit = fire;
  else return fire;
}

function wrapSqlite(Database) {
  const { exec, prepare } = Database.prototype;
  const watched = (connection, sql, values, run) => {
    const done = watch(connection, sql, values);
    const result = run();
    done?.();
    return result;
  };
  Database.prototype.exec = function (sql) {
    return watched(this, sql, [], () => exec.call(this, sql));
  };
  Database.prototype.prepare = function (sql) {
    const statement = prepare.call(this, sql);
    for (const method of ["run", "all"]) {
      const real = statement[method].bind(statement);
      statement[method] = (...values) => watched(this, sql, values, () => real(...values));
    }
    return statement;
  };
}

function wrapPostgres({ Client }) {
  const { query } = Client.prototype;
  Client.prototype.query = async function (sql, values = []) {
    const done = watch(this, sql, values);
    queriesOut++;
    const result = await query.call(this, sql, values).finally(() => queriesOut--);
    done?.();
    return result;
  };
}

if (!isMainThread && DATABASE_URL) wrapPostgres(require("pg"));
else if (!isMainThread) wrapSqlite(require("libsql"));
