import { drawBlowEdges, drawBlowField } from "./danger/blow-warnings.ts";
import { drawBlow } from "./danger/blows.ts";
import { drawShotWarning, drawVolley } from "./danger/shots.ts";
import { SpawnWarnings } from "./danger/spawn-warnings.ts";
import { showEvent } from "./effects/effects.ts";
import type { Kick } from "./effects/kick.ts";
import { Outlets } from "./effects/outlets.ts";
import { Cast } from "./figures/cast.ts";
import { drawEnemySigns } from "./figures/enemy-signs.ts";
import { drawBeatRing, drawRibbon } from "./figures/hero-marks.ts";
import { drawHeroTags } from "./figures/tags.ts";
import type { Scene } from "./scene.ts";

/** One run's figures and effects. It knows nothing of Pixi: it only stamps and writes. */
export class Show {
  private readonly cast = new Cast();
  private readonly warnings = new SpawnWarnings();
  private readonly outlets: Outlets;

  constructor(kick: Kick) {
    this.outlets = new Outlets(kick);
  }

  /** Back to front. No effect goes over the player's hero, and nothing goes over a shot. */
  draw(scene: Scene): void {
    const { cast, outlets } = this;
    const { view, events } = scene.frame;
    cast.follow(scene);
    outlets.begin(scene);
    for (const event of events) showEvent(scene, cast, outlets, event);
    cast.arrange(scene.nowMs);
    outlets.kick.update(scene.nowMs, scene.options.reducedShake);

    for (const enemy of cast.enemies) enemy.drawShadow(scene);
    for (const hero of cast.heroes) hero.drawShadow(scene);
    outlets.underFigures.draw(scene);
    for (const blow of view.blows) drawBlowField(scene, blow);
    this.warnings.draw(scene);
    // Allies go behind minions, so that four heroes cannot bury the one that they are all hitting.
    const front = cast.heroes.at(-1);
    for (const enemy of cast.enemies) if (enemy.view.kind === "boss") enemy.draw(scene);
    for (const hero of cast.heroes) if (hero !== front) hero.draw(scene);
    for (const enemy of cast.enemies) if (enemy.view.kind !== "boss") enemy.draw(scene);
    for (const hero of cast.heroes) drawRibbon(scene, hero, outlets.emphasisOf(hero));
    outlets.overEnemies.draw(scene);
    for (const blow of view.blows) drawBlowEdges(scene, blow);
    for (const blow of view.blows) drawBlow(scene, blow);
    for (const enemy of view.enemies) drawShotWarning(scene, enemy);
    if (front) drawBeatRing(scene, front);
    front?.draw(scene);
    for (const volley of view.volleys) drawVolley(scene, volley);
    for (const enemy of cast.enemies) drawEnemySigns(scene, enemy);
    outlets.popups.draw(scene);
    if (scene.options.hud) drawHeroTags(scene, cast.heroes);
  }
}
