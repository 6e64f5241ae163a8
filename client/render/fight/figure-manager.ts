import { Pack } from "./beasts/pack.ts";
import type { FightScene } from "./scene.ts";
import { EnemyFigure, isRigged } from "./enemies/enemy-figure.ts";
import { HeroFigure } from "./heroes/hero-figure.ts";
import { Horde } from "./figures/horde.ts";
import { REMAINS_MS } from "./figures/shatter.ts";
import type { Target } from "./figures/target.ts";

const byDepth = (a: HeroFigure | EnemyFigure, b: HeroFigure | EnemyFigure): number =>
  a.groundY - b.groundY || b.height - a.height;

/** A figure for each actor in the view. One that leaves the view is kept a while, for the events that follow it. */
export class Cast {
  /** Those to draw in this frame, back to front. The player's own hero is last. */
  readonly heroes: HeroFigure[] = [];
  readonly enemies: EnemyFigure[] = [];
  readonly horde = new Horde();
  readonly pack = new Pack();
  private readonly heroesById = new Map<number, HeroFigure>();
  private readonly enemiesById = new Map<number, EnemyFigure>();

  hero(id: number): HeroFigure | undefined {
    return this.heroesById.get(id);
  }

  enemy(id: number): EnemyFigure | undefined {
    return this.enemiesById.get(id);
  }

  target(id: number): Target | undefined {
    return this.horde.chaser(id) ?? this.pack.beast(id);
  }

  follow(scene: FightScene): void {
    const { view, heroId } = scene.frame;
    let own: HeroFigure | undefined;
    this.heroes.length = 0;
    for (const hero of view.heroes) {
      const figure = this.hero(hero.id) ?? new HeroFigure(hero);
      this.heroesById.set(hero.id, figure);
      figure.update(scene, hero, hero.id === heroId ? 0 : this.heroes.length + Number(heroId !== undefined));
      if (hero.id === heroId) own = figure;
      else this.heroes.push(figure);
    }
    this.heroes.sort(byDepth);
    if (own) this.heroes.push(own);

    this.horde.follow(scene);
    this.pack.follow(scene);
    for (const figure of this.enemiesById.values()) figure.isInView = false;
    for (const enemy of view.enemies) {
      if (!isRigged(enemy)) continue;
      const figure = this.enemy(enemy.id) ?? new EnemyFigure(enemy, view.phase);
      this.enemiesById.set(enemy.id, figure);
      figure.isInView = true;
      if (figure.diedMs === undefined) figure.update(scene, enemy);
    }
  }

  /** After the frame's events, which say whether an enemy that has left the view died. */
  arrange(scene: FightScene): void {
    const { nowMs } = scene;
    this.horde.arrange(scene);
    this.pack.arrange(scene);
    this.enemies.length = 0;
    for (const figure of this.enemiesById.values()) {
      const isGone = !figure.isInView && nowMs - (figure.diedMs ?? figure.seenMs) > REMAINS_MS;
      if (isGone) this.enemiesById.delete(figure.view.id);
      else if (figure.isInView || figure.diedMs !== undefined) this.enemies.push(figure);
    }
    this.enemies.sort(byDepth);
  }
}
