import { addHitbox } from "../../server/sim/combat/enemy-attacks.ts";
import type { Run } from "../../server/sim/state/run.ts";
import { nextId, type Enemy, type Hero } from "../../server/sim/state/world.ts";
import { partyFactor } from "../../server/sim/world/party.ts";
import { isStanding } from "../../shared/hero/status.ts";
import * as calls from "../../shared/protocol/call.ts";
import { attackRules, enemyRules } from "../../shared/rules/rules.ts";
import { damageDealtFactor, strengthIn } from "../../shared/rules/strength.ts";
import { distanceBetween } from "../../shared/space/geometry.ts";
import { connectDelay } from "../../shared/time/grading.ts";
import { tickToMs } from "../../shared/time/ticks.ts";
import breaker from "./breaker/definition.ts";
import { notesOf } from "./call-rules.ts";
import squall from "./squall/definition.ts";

// Call and response, for any enemy's behaviour.

/** An attack is marked for a beat, or for two where one is shorter than this. */
const LEAST_WARNING_MS = 400;
/** Heroes who stand this near each other share one mark, in px. */
const SHARED_MARK = 50;

/** Whether heroes will be answering a call on this beat, or on the one before or after. */
export const isNearAnswer = ({ world }: Run, beat: number): boolean =>
  world.calls.some((call) => beat >= calls.answerStartOf(call) - 1 && beat <= calls.answerEndOf(call));

/** Whether a call can start on the next beat: that is a bar line, and any other call will have been answered. */
export const canCall = ({ world, tempo }: Run, beat: number): boolean =>
  tempo.nextBarBeat(beat + 1) === beat + 1 && world.calls.every((call) => calls.answerEndOf(call) <= beat + 1);

/** At a fast tempo a low note can come before a hero who jumped the last can jump again. Such a note is left out. */
function playableNotes({ rules, tempo }: Run, call: calls.CallView): calls.CallNote[] {
  const { ms, recoveryMs } = rules.hero.jump;
  let readyMs = -Infinity;
  return call.notes.filter((note) => {
    if (!note.isLow) return true;
    const atMs = tickToMs(tempo.tickOf(calls.answerBeatOf(call, note)));
    if (atMs < readyMs) return false;
    readyMs = atMs + ms + recoveryMs;
    return true;
  });
}

/** The enemy drums this rhythm from the next beat. `notesOf` gives the notation. */
export function startCall(run: Run, { id }: Enemy, rhythm: string, beat: number): void {
  const { world } = run;
  const call = { id: nextId(world), source: id, startBeat: beat + 1, notes: notesOf(rhythm) };
  world.calls = [...world.calls, { ...call, notes: playableNotes(run, call) }];
}

/** Each mark is centred on a hero, and is wider than it can run in the time. */
function markNote(run: Run, enemy: Enemy, { move, isLow }: calls.CallNote, landTick: number): void {
  const { world, rules } = run;
  const { reach, height } = (isLow ? breaker : squall).rulesIn(rules);
  const damage =
    enemyRules(rules, enemy.kind).attack *
    attackRules(rules, move).damage *
    damageDealtFactor(rules, strengthIn(enemy, world.phase)) *
    partyFactor(run, rules.expedition.attackPerHero) *
    rules.expedition.harm;
  const area = { shape: "ring", reach, halfWidth: reach, height, startTick: world.tick, landTick } as const;
  const marked: Hero[] = [];
  for (const hero of world.heroes.filter(isStanding)) {
    if (marked.some((other) => other.floorZ === hero.floorZ && distanceBetween(other, hero) <= SHARED_MARK)) continue;
    marked.push(hero);
    const at = { x: Math.round(hero.x), y: Math.round(hero.y), z: hero.floorZ };
    addHitbox(run, enemy, { move, damage }, { at, ...area });
  }
}

function markDueNotes(run: Run, enemy: Enemy, call: calls.CallView, beat: number): void {
  const { world, tempo } = run;
  const isMarkedBy = (markBeat: number, landBeat: number): boolean =>
    landBeat - markBeat < 2 || tickToMs(tempo.tickOf(landBeat) - tempo.tickOf(markBeat + 1)) < LEAST_WARNING_MS;
  for (const note of call.notes) {
    const landBeat = calls.answerBeatOf(call, note);
    if (isMarkedBy(beat, landBeat) && !isMarkedBy(beat - 1, landBeat) && tempo.tickOf(landBeat) > world.tick)
      markNote(run, enemy, note, tempo.tickOf(landBeat));
  }
}

function isAnswered({ world, tempo, rules }: Run, call: calls.CallView, beat: number): boolean {
  const lastTick = tempo.tickOf(Math.max(...call.notes.map((note) => calls.answerBeatOf(call, note))));
  return beat >= calls.answerEndOf(call) && world.heroes.every(({ tick }) => tick >= lastTick + connectDelay(rules));
}

/**
 * Call this on each beat. It marks the attacks of the enemy's calls, and pays each hero who has taken no blow since an
 * answer began. The enemy may be dead afterwards.
 */
export function playCalls(run: Run, enemy: Enemy, beat: number, reward: Record<"damage" | "energy", number>): void {
  const { world } = run;
  for (const call of world.calls.filter(({ source }) => source === enemy.id)) {
    if (enemy.hp > 0) markDueNotes(run, enemy, call, beat);
    if (!isAnswered(run, call, beat)) continue;
    world.calls = world.calls.filter((other) => other !== call);
    for (const hero of world.heroes) {
      if (!isStanding(hero) || hero.meleeHitBeat >= calls.answerStartOf(call)) continue;
      hero.energy = Math.min(hero.stats.maxEnergy, hero.energy + reward.energy);
      run.combat.damageByShare(hero, enemy, calls.CLEAN_ANSWER, reward.damage);
    }
  }
}
