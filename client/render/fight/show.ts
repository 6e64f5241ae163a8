import { drawBlowFalling, drawBlowWarning } from "./danger/blows.ts";
import { drawShotWarning, drawVolley } from "./danger/shots.ts";
import { SpawnWarnings } from "./danger/spawn-warnings.ts";
import { Effects } from "./effects/effects.ts";
import type { Kick } from "./effects/kick.ts";
import { Cast } from "./figures/cast.ts";
import { drawEnemySigns } from "./figures/enemy-signs.ts";
import { drawHeroTags } from "./figures/tags.ts";
import type { Scene } from "./scene.ts";

/** One run's figures and effects. It knows nothing of Pixi: it only stamps and writes. */
export class Show {
  private readonly cast = new Cast();
  private readonly warnings = new SpawnWarnings();
  private readonly effects: Effects;

  constructor(private readonly kick: Kick) {
    this.effects = new Effects(this.cast, kick);
  }

  /** Back to front. Danger comes after the heroes' own effects, so that nothing hides it. */
  draw(scene: Scene): void {
    const { cast, effects } = this;
    const { view, events } = scene.frame;
    cast.follow(scene);
    for (const event of events) effects.show(scene, event);
    cast.arrange(scene.nowMs);
    this.kick.update(scene.nowMs, scene.options.reducedShake);

    for (const figure of cast.backToFront) figure.drawShadow(scene);
    for (const blow of view.blows) drawBlowWarning(scene, blow);
    this.warnings.draw(scene);
    for (const hero of cast.heroes) hero.drawFootRing(scene);
    for (const figure of cast.backToFront) figure.draw(scene);
    for (const hero of cast.heroes) hero.drawRibbon(scene);
    effects.bursts.draw(scene);
    for (const blow of view.blows) drawBlowFalling(scene, blow);
    for (const enemy of view.enemies) drawShotWarning(scene, enemy);
    for (const volley of view.volleys) drawVolley(scene, volley);
    for (const enemy of cast.enemies) drawEnemySigns(scene, enemy);
    if (scene.options.hud) drawHeroTags(scene, cast.heroes);
    effects.popups.draw(scene);
  }
}
