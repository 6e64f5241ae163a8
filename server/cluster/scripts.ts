import type { Redis, Result } from "ioredis";
import { MAX_HEROES } from "../../shared/protocol/names.ts";

// Everything that the cluster keeps in Redis, and the Lua scripts that change it atomically. Only the size of a batch
// or of an answer bounds a script's work, never the number of rooms.

/** A sorted set of the listed rooms. All have the score 0, so it sorts by its members, which start with a position. */
export const LIST_KEY = "anchor:list";
/** A sorted set of the processes that have a vacancy, by the rank of their best one. */
export const VACANCIES_KEY = "anchor:vacancies";
/** A sorted set of the processes that can open a room, by how many they have. */
export const HOSTS_KEY = "anchor:hosts";
/** With a process's id after it, the set of the ids of its cards. */
export const CARDS_PREFIX = "anchor:cards:";
/** With a process's id after it, the channel on which it takes entries. */
export const CHANNEL_PREFIX = "anchor:process:";
/** With a code after it, a key that exists for a day after the code was issued. */
export const ISSUED_PREFIX = "anchor:code:";

/** A process that has missed this many beats is silent, and is sent nothing. */
const MISSES_TO_SILENCE = 3;
/** A process that has missed this many beats has failed, and its cards are swept. */
export const MISSES_TO_FAIL = 6;

/** The match host changes after this many parties' worth of players, or after this many beats with none. */
const [HOST_PARTIES, HOST_BEATS] = [4, 3];

const PRELUDE = `
local call = redis.call
-- CLOCK counts the cluster's beats, and NODES scores each process by the beat at which it was last heard.
local CLOCK, NODES = 'anchor:clock', 'anchor:nodes'
-- CARD and a room's id name its card, a hash. ALIASES maps each code and hashed entryId to that id.
local CARD, ALIASES = 'anchor:card:', 'anchor:aliases'
-- The score of a process that may be missing cards. It counts as failed until its next heartbeat.
local FAILED = -${MISSES_TO_FAIL}

local function now() return tonumber(call('GET', CLOCK) or 0) end

-- A killed process is known at once by its lost subscription, and a frozen one by its missed beats.
local function isReachable(node)
  local beat = node and call('ZSCORE', NODES, node)
  return beat and now() - beat < ${MISSES_TO_SILENCE} and call('PUBSUB', 'NUMSUB', '${CHANNEL_PREFIX}' .. node)[2] > 0
end

-- An unreachable process is taken out, so it is passed over only once. Its next heartbeat puts it back.
local function firstReachable(key, tried)
  local index = 0
  while true do
    local node = call('ZRANGE', key, index, index)[1]
    if not node then return nil end
    if tried[node] then index = index + 1
    elseif isReachable(node) then return node
    else call('ZREM', key, node) end
  end
end

local function unindex(id, owner, aliases)
  call('SREM', '${CARDS_PREFIX}' .. owner, id)
  for alias in aliases:gmatch('%S+') do
    if call('HGET', ALIASES, alias) == id then call('HDEL', ALIASES, alias) end
  end
end

-- The epoch outlives the card for a while, so that an earlier owner that wakes cannot post the room again.
local function removeCard(node, id)
  local owner, aliases, row = unpack(call('HMGET', CARD .. id, 'owner', 'aliases', 'row'))
  if owner ~= node then return call('SREM', '${CARDS_PREFIX}' .. node, id) end
  call('ZREM', '${LIST_KEY}', row)
  unindex(id, owner, aliases)
  call('HDEL', CARD .. id, 'owner', 'aliases', 'row')
  call('EXPIRE', CARD .. id, 600)
end
`;

type Flag = 0 | 1;

declare module "ioredis" {
  interface RedisCommander<Context> {
    /**
     * Records a heartbeat. The clock advances if it still reads `seen`, which the caller read a beat ago. So it gains
     * at most one a beat however many processes there are, and stands still while Redis or all of them do.
     */
    heartbeat(
      node: string,
      seen: number,
      rooms: number,
      freeRooms: number,
    ): Result<[clock: number, wasFailed: Flag], Context>;
    /** Counts the process as failed from now on. */
    retire(node: string): Result<null, Context>;
    /** Removes a batch of one failed process's cards, and with the last the process. Gives 0 if none has failed. */
    sweep(batch: number): Result<Flag, Context>;
    /** Gives the process that opens quick match's rooms for now, and counts a player as sent to it. */
    pickMatchHost(): Result<string | null, Context>;
    /** Gives the first reachable process of a sorted set that is not among `tried`. */
    firstReachable(key: string, ...tried: string[]): Result<string | null, Context>;
    /** Marks a code as issued. Gives 0 if it already is, or if a room has it. */
    claimCode(code: string, seconds: number): Result<Flag, Context>;
    /** Gives 0, and writes nothing, if the room has been posted at a later epoch. An unlisted room's `row` is empty. */
    postCard(node: string, id: string, epoch: number, aliases: string, row: string): Result<Flag, Context>;
    /** Leaves a card that another process has posted since. */
    removeCard(node: string, id: string): Result<null, Context>;
    findOwner(alias: string): Result<[node: string, isReachable: Flag] | null, Context>;
  }
}

const SCRIPTS = {
  heartbeat: `
    local node, seen, rooms, freeRooms = unpack(ARGV)
    local clock = now()
    if clock == tonumber(seen) then clock = call('INCR', CLOCK) end
    local wasFailed = tonumber(call('ZSCORE', NODES, node) or FAILED) == FAILED
    if tonumber(freeRooms) > 0 then call('ZADD', '${HOSTS_KEY}', rooms, node) else call('ZREM', '${HOSTS_KEY}', node) end
    call('ZADD', NODES, clock, node)
    return { clock, wasFailed and 1 or 0 }`,

  retire: `call('ZADD', NODES, FAILED, ARGV[1])`,

  sweep: `
    local node = call('ZRANGEBYSCORE', NODES, '-inf', now() - ${MISSES_TO_FAIL}, 'LIMIT', 0, 1)[1]
    if not node then return 0 end
    call('ZADD', NODES, FAILED, node)
    local ids = call('SPOP', '${CARDS_PREFIX}' .. node, ARGV[1])
    for _, id in ipairs(ids) do removeCard(node, id) end
    if #ids < tonumber(ARGV[1]) then
      for _, key in ipairs({ '${HOSTS_KEY}', '${VACANCIES_KEY}', NODES }) do call('ZREM', key, node) end
    end
    return 1`,

  // A new host is charged for its parties at once, so that a burst between two heartbeats is spread over the processes.
  pickMatchHost: `
    local node, beat, players = unpack(call('HMGET', 'anchor:match-host', 'node', 'beat', 'players'))
    local isKept = isReachable(node) and call('ZSCORE', '${HOSTS_KEY}', node)
      and now() - beat < ${HOST_BEATS} and tonumber(players) < ${HOST_PARTIES * MAX_HEROES}
    if not isKept then
      node, players = firstReachable('${HOSTS_KEY}', {}), 0
      if not node then return nil end
      call('ZINCRBY', '${HOSTS_KEY}', ${HOST_PARTIES}, node)
    end
    call('HSET', 'anchor:match-host', 'node', node, 'beat', now(), 'players', players + 1)
    return node`,

  firstReachable: `
    local tried = {}
    for i = 2, #ARGV do tried[ARGV[i]] = true end
    return firstReachable(ARGV[1], tried)`,

  claimCode: `
    local code, seconds = unpack(ARGV)
    if call('HEXISTS', ALIASES, code) == 1 then return 0 end
    return call('SET', '${ISSUED_PREFIX}' .. code, 1, 'NX', 'EX', seconds) and 1 or 0`,

  postCard: `
    local node, id, epoch, aliases, row = unpack(ARGV)
    local oldEpoch, oldOwner, oldAliases, oldRow = unpack(call('HMGET', CARD .. id, 'epoch', 'owner', 'aliases', 'row'))
    if oldEpoch and tonumber(oldEpoch) > tonumber(epoch) then return 0 end
    -- Every card's owner is in NODES, or nobody would sweep it.
    call('ZADD', NODES, 'NX', FAILED, node)
    if oldOwner ~= node or oldAliases ~= aliases then
      if oldOwner then unindex(id, oldOwner, oldAliases) end
      for alias in aliases:gmatch('%S+') do call('HSET', ALIASES, alias, id) end
      call('SADD', '${CARDS_PREFIX}' .. node, id)
      call('PERSIST', CARD .. id)
    end
    if oldRow then call('ZREM', '${LIST_KEY}', oldRow) end
    call('HSET', CARD .. id, 'epoch', epoch, 'owner', node, 'aliases', aliases, 'row', row)
    if row ~= '' then call('ZADD', '${LIST_KEY}', 0, row) end
    return 1`,

  removeCard: `removeCard(unpack(ARGV))`,

  findOwner: `
    local id = call('HGET', ALIASES, ARGV[1])
    local node = id and call('HGET', CARD .. id, 'owner')
    return node and { node, isReachable(node) and 1 or 0 }`,
} satisfies Partial<Record<keyof Redis, string>>;

export function defineScripts(client: Redis): void {
  for (const [name, lua] of Object.entries(SCRIPTS))
    client.defineCommand(name, { numberOfKeys: 0, lua: PRELUDE + lua });
}
