import { drawOwnLook } from "./barrage/blows.ts";
import { drawRingBand } from "./barrage/ring.ts";
import { Seekers } from "./barrage/seekers.ts";
import { coverBlocks, drawCoverShadows } from "./cover.ts";
import { drawBlowEdges, drawBlowField } from "./danger/blow-warnings.ts";
import { drawBlow } from "./danger/blows.ts";
import { drawGroundEdges, drawGroundField } from "./danger/plane-warnings.ts";
import { drawSeed, drawSeedEdge, drawSeedWarnings, seedsIn } from "./danger/seeds.ts";
import { drawShotWarning, drawVolley } from "./danger/shots.ts";
import { SpawnWarnings } from "./danger/spawn-warnings.ts";
import { showEvent } from "./effects/effects.ts";
import type { Kick } from "./effects/kick.ts";
import { Outlets } from "./effects/outlets.ts";
import { Cast } from "./figures/cast.ts";
import { drawEnemySigns } from "./figures/enemy-signs.ts";
import { drawBeatRing, drawRibbon } from "./figures/hero-marks.ts";
import { drawGroundBeat, drawSweep } from "./figures/plane-hero.ts";
import { drawHeroTags } from "./figures/tags.ts";
import { isPlane } from "./ground.ts";
import { Abyss } from "./growth/abyss.ts";
import { drawAuras, drawFlower } from "./growth/auras.ts";
import { drawShard } from "./growth/shards.ts";
import type { Scene } from "./scene.ts";

/** One run's figures and effects. It knows nothing of Pixi: it only stamps and writes. */
export class Show {
  private readonly cast = new Cast();
  private readonly warnings = new SpawnWarnings();
  private readonly abyss = new Abyss();
  private readonly seekers = new Seekers();
  private readonly outlets: Outlets;

  constructor(kick: Kick) {
    this.outlets = new Outlets(kick);
  }

  /** Back to front. No effect goes over the player's hero, and nothing goes over a shot that can hurt. */
  draw(scene: Scene): void {
    const { cast, outlets } = this;
    const above = { ...scene, brush: scene.above };
    const { events } = scene.frame;
    cast.follow(scene);
    outlets.begin(scene);
    for (const event of events) showEvent(scene, cast, outlets, event);
    cast.arrange(scene);
    outlets.kick.update(scene.nowMs, scene.options.reducedShake);

    for (const figure of [...cast.enemies, ...cast.horde.shown, ...cast.pack.shown, ...cast.heroes])
      figure.drawShadow(scene);
    outlets.underFigures.draw(scene);
    if (isPlane(scene)) this.drawPlane(scene, above);
    else this.drawLane(scene, above);
    this.drawFront(above);
  }

  private drawFront(scene: Scene): void {
    const { cast, outlets } = this;
    const { view } = scene.frame;
    for (const enemy of view.enemies) drawShotWarning(scene, enemy);
    const front = cast.heroes.at(-1);
    if (front) (isPlane(scene) ? drawGroundBeat : drawBeatRing)(scene, front);
    for (const hero of cast.heroes) drawAuras(scene, hero);
    outlets.flourishes.draw(scene);
    outlets.gold.draw(scene);
    for (const volley of view.volleys) if (!volley.strength && isPlane(scene)) drawVolley(scene, volley);
    front?.draw(scene);
    for (const volley of view.volleys) if (volley.strength ?? !isPlane(scene)) drawVolley(scene, volley);
    this.seekers.draw(scene, outlets);
    for (const beast of cast.pack.shown) beast.drawSigns(scene);
    for (const enemy of cast.enemies) drawEnemySigns(scene, enemy);
    for (const chaser of cast.horde.shown) chaser.drawHealth(scene);
    outlets.popups.draw(scene);
    if (scene.options.hud) drawHeroTags(scene, cast.heroes);
  }

  /** Allies go behind minions, so that four heroes cannot bury the one that they are all hitting. */
  private drawLane(scene: Scene, above: Scene): void {
    const { cast, outlets } = this;
    const { hitboxes } = scene.frame.view;
    for (const hitbox of hitboxes) drawBlowField(scene, hitbox);
    this.warnings.draw(scene);
    for (const enemy of cast.enemies) if (enemy.view.kind === "boss") enemy.draw(scene);
    for (const hero of cast.heroes.slice(0, -1)) hero.draw(scene);
    for (const enemy of cast.enemies) if (enemy.view.kind !== "boss") enemy.draw(scene);
    for (const hero of cast.heroes) drawRibbon(above, hero, outlets.emphasisOf(hero));
    outlets.overEnemies.draw(above);
    for (const hitbox of hitboxes) drawBlowEdges(above, hitbox);
    for (const hitbox of hitboxes) drawBlow(above, hitbox);
  }

  /** Allies, enemies and cover stand in order of depth. Chasers that strike, pickups and the edges of dangers go over them, or a crowd would hide them. */
  private drawPlane(scene: Scene, above: Scene): void {
    const { cast, outlets } = this;
    const { hitboxes, pickups, volleys, outcome } = scene.frame.view;
    const standing = [
      ...cast.enemies,
      ...cast.horde.shown.filter(({ isStriking }) => !isStriking),
      ...cast.pack.shown,
      ...coverBlocks(scene),
      ...cast.heroes.slice(0, -1),
    ];
    const seeds = seedsIn(scene);
    drawCoverShadows(scene);
    this.abyss.draw(scene);
    this.warnings.draw(scene);
    for (const hitbox of hitboxes) if (!drawOwnLook(scene, hitbox, "ground")) drawGroundField(scene, hitbox);
    for (const volley of volleys) if (volley.move === "ring" && !outcome) drawRingBand(scene, volley);
    for (const seed of seeds) drawSeed(scene, seed);
    for (const figure of standing.sort((a, b) => a.groundY - b.groundY)) figure.draw(scene);
    for (const chaser of cast.horde.shown) if (chaser.isStriking) chaser.draw(scene);
    for (const seed of seeds) drawSeedEdge(above, seed);
    for (const pickup of pickups) (pickup.kind === "shard" ? drawShard : drawFlower)(above, pickup);
    for (const hero of cast.heroes) drawSweep(above, hero, outlets.emphasisOf(hero));
    outlets.overEnemies.draw(above);
    for (const hitbox of hitboxes) if (!drawOwnLook(above, hitbox, "air")) drawGroundEdges(above, hitbox);
    drawSeedWarnings(above);
  }
}
