import type { Scene } from "../scene.ts";
import { EnemyFigure } from "./enemy-figure.ts";
import { HeroFigure } from "./hero-figure.ts";
import { REMAINS_MS } from "./shatter.ts";

type Member = HeroFigure | EnemyFigure;

/** Among figures at one depth: the boss at the back, then minions, allies, and the player's own hero. */
function rankOf(figure: Member, ownId: number | undefined): number {
  if (figure instanceof EnemyFigure) return figure.view.kind === "boss" ? 0 : 1;
  return figure.view.id === ownId ? 3 : 2;
}

/** A figure for each actor in the view. One that leaves the view is kept a while, for the events that follow it. */
export class Cast {
  /** Those to draw in this frame. */
  readonly heroes: HeroFigure[] = [];
  readonly enemies: EnemyFigure[] = [];
  readonly backToFront: Member[] = [];
  private readonly heroesById = new Map<number, HeroFigure>();
  private readonly enemiesById = new Map<number, EnemyFigure>();
  private ownId: number | undefined;

  hero(id: number): HeroFigure | undefined {
    return this.heroesById.get(id);
  }

  enemy(id: number): EnemyFigure | undefined {
    return this.enemiesById.get(id);
  }

  follow(scene: Scene): void {
    const { view, heroId } = scene.frame;
    this.ownId = heroId;
    this.heroes.length = 0;
    for (const hero of view.heroes) {
      const figure = this.hero(hero.id) ?? new HeroFigure(hero);
      this.heroesById.set(hero.id, figure);
      figure.update(scene, hero);
      if (hero.id === heroId) this.heroes.unshift(figure);
      else this.heroes.push(figure);
    }
    for (const figure of this.enemiesById.values()) figure.isInView = false;
    for (const enemy of view.enemies) {
      const figure = this.enemy(enemy.id) ?? new EnemyFigure(enemy, view.phase);
      this.enemiesById.set(enemy.id, figure);
      figure.isInView = true;
      if (figure.diedMs === undefined) figure.update(scene, enemy);
    }
  }

  /** After the frame's events, which say whether an enemy that has left the view died. */
  arrange(nowMs: number): void {
    const { enemies, backToFront } = this;
    enemies.length = backToFront.length = 0;
    for (const figure of this.enemiesById.values()) {
      if (!figure.isInView && nowMs - (figure.diedMs ?? figure.seenMs) > REMAINS_MS)
        this.enemiesById.delete(figure.view.id);
      else if (figure.isInView || figure.diedMs !== undefined) enemies.push(figure);
    }
    for (const figure of enemies) backToFront.push(figure);
    for (const figure of this.heroes) backToFront.push(figure);
    backToFront.sort(this.byDepth);
  }

  private readonly byDepth = (a: Member, b: Member): number =>
    a.groundY - b.groundY || rankOf(a, this.ownId) - rankOf(b, this.ownId);
}
