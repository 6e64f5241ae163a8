import assert from "node:assert";
import { spawnChaser } from "../../content/enemies/chaser/behavior.ts";
import chaser from "../../content/enemies/chaser/definition.ts";
import { CONTENT, directorOf, specOf } from "../../server/game.ts";
import { addVolley } from "../../server/sim/combat/volleys.ts";
import { Simulation } from "../../server/sim/simulation.ts";
import type { Volley } from "../../server/sim/state/world.ts";
import { flightOfMove } from "../../shared/content/enemy.ts";
import { IDLE_INPUT } from "../../shared/protocol/input.ts";
import { PHASES } from "../../shared/protocol/names.ts";
import { VARIANTS } from "../../content/enemies/chaser/figures.ts";
import type { DamageSpec, Flight } from "../../shared/protocol/attacks.ts";
import type { Point } from "../../shared/protocol/space.ts";
import { Random } from "../../shared/random.ts";
import { resolveRules } from "../../content/rules.ts";
import type { Rules } from "../../shared/rules/rules.ts";
import { headingAt } from "../../shared/space/angles.ts";

const HERO_IDS = [1, 2, 3, 4];
const ROUND = 10;
const SEED_DAMAGE: DamageSpec = { damage: 10, share: 0, interrupts: false, knockback: 0 };
const LAP_TICKS = 600;

/**
 * The rules spawn no chasers, since the scene adds its own, and no hero can die. `area` multiplies the arena's area.
 */
function rulesFor(area: number): Rules {
  const { width, depth } = resolveRules("survival", "normal").survival;
  const arena = { width: Math.round(width * Math.sqrt(area)), depth: Math.round(depth * Math.sqrt(area)) };
  return resolveRules("survival", "normal", [
    { hero: { hp: 1e9 }, survival: { ...arena, firstRoundBars: 500, chasersPerBar: 0 } },
  ]);
}

/** Four heroes run in circles among a fixed number of chasers and shots. Half of the shots are the heroes'. */
export class HordeScene extends Simulation {
  private readonly random = new Random(1, "horde scene");

  constructor(
    private readonly enemies: number,
    private readonly shots: number,
    area: number,
  ) {
    const spec = specOf({ mode: "survival", rules: rulesFor(area), seed: 1, heroIds: HERO_IDS });
    super(spec, { content: CONTENT, director: directorOf(spec) });
    while (this.view.tick < this.tempo.tickOf(this.tempo.countInBeats)) this.step();
  }

  get counts(): Record<"heroes" | "enemies" | "shots", number> {
    const { heroes, enemies } = this.view;
    return { heroes: heroes.length, enemies: enemies.length, shots: this.inTheAir().length };
  }

  /** Steps the world and every hero by one tick. */
  step(): void {
    this.advance();
    const { tick } = this.view;
    for (const id of HERO_IDS) {
      const { x, y } = headingAt(tick / LAP_TICKS + id / HERO_IDS.length);
      this.apply(id, tick, { ...IDLE_INPUT, moveX: x, moveY: y });
    }
  }

  /** Replaces dead enemies and spent shots, at random places in the arena. */
  refill(): void {
    const { run, random } = this;
    const { world } = run;
    while (world.enemies.length < this.enemies) {
      const [variant, born] = [this.anyOf(VARIANTS), this.anyOf(PHASES)];
      const plan = { variant, born, affix: undefined, isChampion: false, round: ROUND, lead: random.between(0, 3) };
      spawnChaser(run, this.anywhere(), plan);
    }
    const flying = this.inTheAir();
    const seeds = flying.filter(({ damageSpec }) => damageSpec).length;
    for (let count = seeds; count < this.shots / 2; count++) {
      addVolley(world, this.anySeed(), { source: 0, move: "seed", strength: "weak", damageSpec: SEED_DAMAGE });
    }
    const { speed, range } = this.run.rules.hero.gun;
    for (let count = flying.length - seeds; count < this.shots / 2; count++) {
      const flight = { ...this.anySeed(), speed, range, radius: 6, lingerTicks: 0 };
      addVolley(world, flight, {
        source: this.anyOf(HERO_IDS),
        move: "shoot",
        timing: { power: 1, judgement: undefined },
      });
    }
  }

  private inTheAir(): Volley[] {
    const { volleys, tick } = this.run.world;
    return volleys.filter(({ spent, endTick }) => spent === 0 && tick < endTick);
  }

  private anyOf<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random.between(0, items.length))] as Item;
  }

  private anywhere(): Point {
    const { width, depth } = this.run.rules.survival;
    return { x: Math.round(this.random.between(0, width)), y: Math.round(this.random.between(0, depth)) };
  }

  private anySeed(): Flight {
    const { x: dirX, y: dirY } = headingAt(this.random.next());
    const seed = flightOfMove(chaser, "seed", this.anyOf(this.view.enemies), this.run.rules);
    assert(seed);
    return { ...seed, ...this.anywhere(), dirX, dirY, launchTick: this.view.tick };
  }
}
