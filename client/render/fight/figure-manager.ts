import { enemyInfo } from "../enemy-info.ts";
import { heroLook, weaponLook } from "../looks.ts";
import { spreadOut } from "./enemies/crowd.ts";
import { DISSOLVE_MS } from "./enemies/death.ts";
import { EnemyFigure } from "./enemies/enemy-figure.ts";
import type { ActorFigure } from "./figure.ts";
import { HeroFigure } from "./heroes/hero-figure.ts";
import type { RenderScene } from "./scene.ts";

/** An enemy that has left the view is kept this long, unseen, because its death event may arrive later. */
const GRACE_MS = 2200;

export const byDepth = (a: ActorFigure, b: ActorFigure): number => a.groundY - b.groundY || b.height - a.height;

/** Keeps a figure for each hero and enemy in the view. */
export class FigureManager {
  /** The figures to draw in this frame. Heroes are listed from back to front, with the player's own last. */
  readonly heroes: HeroFigure[] = [];
  readonly enemies: EnemyFigure[] = [];
  private readonly heroesById = new Map<number, HeroFigure>();
  private readonly enemiesById = new Map<number, EnemyFigure>();

  hero(id: number): HeroFigure | undefined {
    return this.heroesById.get(id);
  }

  enemy(id: number): EnemyFigure | undefined {
    return this.enemiesById.get(id);
  }

  /** Moves and poses every figure. Call it before the frame's events are shown. */
  update(scene: RenderScene): void {
    this.updateHeroes(scene);
    const crowd = this.enemies.filter(({ look, fate, view }) => look.isCrowd && !fate && view.size === 1);
    spreadOut(crowd, scene.elapsedMs);
    for (const figure of this.enemiesById.values()) figure.isInView = false;
    for (const enemy of scene.frame.view.enemies) {
      const figure = this.enemy(enemy.id) ?? new EnemyFigure(enemy, enemyInfo(scene.frame, enemy.kind));
      this.enemiesById.set(enemy.id, figure);
      figure.isInView = true;
      if (!figure.fate) figure.update(scene, enemy);
    }
  }

  /** Lists the enemies to draw. Call it after the frame's events, which say whether one that has left the view died. */
  collectEnemies({ nowMs, frame: { view } }: RenderScene): void {
    // The end of a round removes its enemies with no death events.
    const isRoundOver =
      view.round && (view.upgradeStep !== undefined || view.outcome === "won" || view.tick >= view.round.endTick);
    this.enemies.length = 0;
    for (const [id, figure] of this.enemiesById) {
      if (!figure.isInView && !figure.fate && isRoundOver) Object.assign(figure, { fate: "dissolved", fateMs: nowMs });
      const { fate, isInView } = figure;
      const isShown = fate ? nowMs - figure.fateMs < (fate === "died" ? figure.death.ms : DISSOLVE_MS) : isInView;
      if (isShown) this.enemies.push(figure);
      else if (!isInView && (fate || nowMs - figure.seenMs > GRACE_MS)) this.enemiesById.delete(id);
    }
  }

  private updateHeroes(scene: RenderScene): void {
    const { view, heroId } = scene.frame;
    let own: HeroFigure | undefined;
    this.heroes.length = 0;
    for (const hero of view.heroes) {
      const [look, weapon] = [heroLook(hero.kind), weaponLook(hero.weapon)];
      const known = this.hero(hero.id);
      // A seat that is taken again may have another hero or weapon.
      const figure = known?.look === look && known.weapon === weapon ? known : new HeroFigure(hero, look, weapon);
      this.heroesById.set(hero.id, figure);
      figure.update(scene, hero, hero.id === heroId ? 0 : this.heroes.length + Number(heroId !== undefined));
      if (hero.id === heroId) own = figure;
      else this.heroes.push(figure);
    }
    this.heroes.sort(byDepth);
    if (own) this.heroes.push(own);
  }
}
