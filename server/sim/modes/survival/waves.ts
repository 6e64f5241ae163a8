import { beatOf, BEATS_PER_BAR, beatToTick } from "../../../../shared/time/ticks.ts";
import { AFFIXES, type Affix, type Phase, type Variant } from "../../../../shared/protocol/names.ts";
import type { Point, RoundView } from "../../../../shared/protocol/view.ts";
import { Random } from "../../../../shared/random.ts";
import { headingAt } from "../../../../shared/space/angles.ts";
import { distanceBetween } from "../../../../shared/space/geometry.ts";
import { Chaser, type ChaserPlan } from "../../enemies/chaser.ts";
import { partyFactor } from "../../hero/party.ts";
import { nextId, type Run } from "../../world.ts";

const SPECIAL_VARIANTS = ["black", "red", "green"] as const;
/** How far a group is scattered, and how far its middle keeps from the arena's edge, in px. */
const SCATTER = 70;
/** Places tried for each group. */
const TRIES = 6;
/** The furthest that a chaser heads in front of a hero, in beats. */
const LONGEST_LEAD = 3;

interface Group {
  readonly warningId: number;
  readonly chasers: readonly { readonly at: Point; readonly plan: ChaserPlan }[];
}

/** The horde of one round. Its stream is the round's own, so what went before does not change who comes. */
export class Waves {
  readonly #run: Run;
  private readonly random: Random;
  private groups: Group[] = [];
  private owed = 0;

  constructor(
    run: Run,
    private readonly round: RoundView,
  ) {
    this.#run = run;
    this.random = new Random(run.seed, `round ${round.number}`);
  }

  onBeat(beat: number): void {
    const { world, rules } = this.#run;
    const { survival } = rules;
    const { number, startTick, endTick } = this.round;
    const [elapsed, length] = [beat - beatOf(startTick), beatOf(endTick - startTick)];
    const isClimax = number === survival.rounds;
    this.release();
    if (isClimax) this.callChampions(elapsed, length);
    if (elapsed % survival.groupBeats !== 0 || length - elapsed <= survival.warningBeats + BEATS_PER_BAR) return;
    const numbers = partyFactor(this.#run, rules.coop.numbersPerHero);
    const perBar =
      (survival.chasersPerBar + survival.chasersPerBarRise * (number - 1)) * (isClimax ? survival.climax : 1);
    const most = survival.mostAlive * numbers;
    this.owed = Math.min(most, this.owed + (perBar * numbers * survival.groupBeats) / BEATS_PER_BAR);
    let room = this.groups.reduce((left, { chasers }) => left - chasers.length, most - world.enemies.length);
    while (this.owed >= 1) {
      const size = Math.min(survival.groupSize, Math.floor(this.owed));
      const born = this.drawBirth();
      const plans = Array.from({ length: size }, () => this.drawChaser(born));
      const group = this.place(plans, SCATTER);
      if (room > 0) this.warn(group, born, SCATTER);
      this.owed -= size;
      room -= size;
    }
  }

  /** One of each variant, spread over the first three quarters of the round. */
  private callChampions(elapsed: number, length: number): void {
    const variant = SPECIAL_VARIANTS.find((_, index) => elapsed === BEATS_PER_BAR + index * Math.floor(length / 4));
    if (!variant) return;
    const born = this.drawBirth();
    const plan = { variant, affix: undefined, born, isChampion: true, round: this.round.number, lead: 1 };
    this.warn(this.place([plan], 0), born, 2 * SCATTER);
  }

  private drawBirth(): Phase {
    return this.random.chance(0.5) ? "past" : "future";
  }

  /** Each sort draws its own lot, so that taking one away leaves the others where they were. */
  private drawAmong<Name extends Exclude<Variant, "plain"> | Affix>(names: readonly Name[]): Name | undefined {
    const { chaser } = this.#run.rules.enemies;
    const lots = names.map(() => this.random.next());
    return names.find(
      (name: Exclude<Variant, "plain"> | Affix, index) =>
        this.round.number >= chaser[name].fromRound && (lots[index] ?? 1) < chaser[name].share,
    );
  }

  private drawChaser(born: Phase): ChaserPlan {
    const variant = this.drawAmong(SPECIAL_VARIANTS) ?? "plain";
    const affix = this.drawAmong(AFFIXES);
    const lead = this.random.between(0, LONGEST_LEAD);
    return { variant, affix, born, isChampion: false, round: this.round.number, lead };
  }

  /** Of a few places, the nearest that is `spawnDistance` from every hero. Failing that, the furthest, corners included. */
  private place(plans: readonly ChaserPlan[], scatter: number): Pick<Group, "chasers"> & Point {
    const { random } = this;
    const { world, rules } = this.#run;
    const { left, right, top, bottom } = world.terrain;
    const clearance = (point: Point): number => Math.min(...world.heroes.map((hero) => distanceBetween(hero, point)));
    const byClearance = (a: Point, b: Point): number => clearance(a) - clearance(b);
    const [xs, ys] = [
      [left + SCATTER, right - SCATTER],
      [top + SCATTER, bottom - SCATTER],
    ] as const;
    const tried = Array.from({ length: TRIES }, () => ({
      x: Math.round(random.between(...xs)),
      y: Math.round(random.between(...ys)),
    })).sort(byClearance);
    const corners = xs.flatMap((x) => ys.map((y) => ({ x, y })));
    const { x, y } =
      tried.find((point) => clearance(point) >= rules.survival.spawnDistance) ??
      [...tried, ...corners].reduce((best, point) => (byClearance(point, best) > 0 ? point : best));
    const chasers = plans.map((plan, index) => {
      const heading = headingAt(index / plans.length);
      const away = random.between(0.5, 1) * scatter;
      const at = { x: Math.round(x + heading.x * away), y: Math.round(y + heading.y * away) };
      return { at, plan };
    });
    return { x, y, chasers };
  }

  private warn({ x, y, chasers }: Pick<Group, "chasers"> & Point, born: Phase, radius: number): void {
    const { world, rules } = this.#run;
    const id = nextId(world);
    const spawnTick = world.tick + beatToTick(rules.survival.warningBeats);
    world.warnings.push({ id, kind: "chaser", born, x, y, radius, startTick: world.tick, spawnTick });
    this.groups.push({ warningId: id, chasers });
  }

  private release(): void {
    const run = this.#run;
    const { world } = run;
    if (!world.warnings.some(({ spawnTick }) => spawnTick <= world.tick)) return;
    world.warnings = world.warnings.filter(({ spawnTick }) => spawnTick > world.tick);
    const isWaiting = ({ warningId }: Group): boolean => world.warnings.some(({ id }) => id === warningId);
    for (const group of this.groups) {
      if (!isWaiting(group)) for (const { at, plan } of group.chasers) Chaser.spawn(run, at, plan);
    }
    this.groups = this.groups.filter(isWaiting);
  }
}
