import { drawOwnLook } from "./barrage/blows.ts";
import { drawRingBand } from "../../../content/attacks/ring/look.ts";
import { Seekers } from "./attacks/seekers.ts";
import { coverBlocks, drawCoverShadows } from "./cover.ts";
import { drawSideHitboxEdges, drawSideHitboxFill } from "./attacks/side-hitboxes.ts";
import { drawHitboxTrail } from "./attacks/hitbox-trails.ts";
import { drawTopHitboxEdges, drawTopHitboxFill } from "./attacks/top-hitboxes.ts";
import { drawSeed, drawSeedEdge, drawSeedWarnings, seedsIn } from "../../../content/enemies/chaser/seeds.ts";
import { drawShotWarning, drawVolley } from "./attacks/shots.ts";
import { SpawnWarnings } from "./enemies/spawn-warnings.ts";
import { showEvent } from "./effects/event-effects.ts";
import type { CameraShake } from "./effects/camera-shake.ts";
import { EffectSinks } from "./effects/effect-sinks.ts";
import { Cast } from "./figure-manager.ts";
import { drawEnemySigns } from "./figures/enemy-signs.ts";
import { drawBeatRing, drawStrikeTrail } from "./heroes/side-view-marks.ts";
import { drawGroundBeat, drawSweep } from "./heroes/top-view-marks.ts";
import { drawHeroTags } from "./heroes/tags.ts";
import { isPlane } from "./lines.ts";
import { Abyss } from "../../../content/abilities/magic-abyss/fields.ts";
import { drawAuras, drawFlower } from "./growth/auras.ts";
import { drawShard } from "./effects/shards.ts";
import type { FightScene } from "./scene.ts";

/** One run's figures and effects. It knows nothing of Pixi: it only stamps and writes. */
export class FightRenderer {
  private readonly cast = new Cast();
  private readonly warnings = new SpawnWarnings();
  private readonly abyss = new Abyss();
  private readonly seekers = new Seekers();
  private readonly effects: EffectSinks;

  constructor(shake: CameraShake) {
    this.effects = new EffectSinks(shake);
  }

  /** Back to front. No effect goes over the player's hero, and nothing goes over a shot that can hurt. */
  draw(scene: FightScene): void {
    const { cast, effects } = this;
    const above = { ...scene, batch: scene.above };
    const { events } = scene.frame;
    cast.follow(scene);
    effects.begin(scene);
    for (const event of events) showEvent(scene, cast, effects, event);
    cast.arrange(scene);
    effects.shake.update(scene.nowMs, scene.options.reducedShake);

    for (const figure of [...cast.enemies, ...cast.horde.shown, ...cast.pack.shown, ...cast.heroes])
      figure.drawShadow(scene);
    effects.underFigures.draw(scene);
    if (isPlane(scene)) this.drawPlane(scene, above);
    else this.drawLane(scene, above);
    this.drawFront(above);
  }

  private drawFront(scene: FightScene): void {
    const { cast, effects } = this;
    const { view } = scene.frame;
    for (const enemy of view.enemies) drawShotWarning(scene, enemy);
    const front = cast.heroes.at(-1);
    if (front) (isPlane(scene) ? drawGroundBeat : drawBeatRing)(scene, front);
    for (const hero of cast.heroes) drawAuras(scene, hero);
    effects.heroEffects.draw(scene);
    effects.gold.draw(scene);
    for (const volley of view.volleys) if (!volley.strength && isPlane(scene)) drawVolley(scene, volley);
    front?.draw(scene);
    for (const volley of view.volleys) if (volley.strength ?? !isPlane(scene)) drawVolley(scene, volley);
    this.seekers.draw(scene, effects);
    for (const beast of cast.pack.shown) beast.drawSigns(scene);
    for (const enemy of cast.enemies) drawEnemySigns(scene, enemy);
    for (const chaser of cast.horde.shown) chaser.drawHealth(scene);
    effects.popups.draw(scene);
    if (scene.options.hud) drawHeroTags(scene, cast.heroes);
  }

  /** Allies go behind minions, so that four heroes cannot bury the one that they are all hitting. */
  private drawLane(scene: FightScene, above: FightScene): void {
    const { cast, effects } = this;
    const { hitboxes } = scene.frame.view;
    for (const hitbox of hitboxes) drawSideHitboxFill(scene, hitbox);
    this.warnings.draw(scene);
    for (const enemy of cast.enemies) if (enemy.view.kind === "boss") enemy.draw(scene);
    for (const hero of cast.heroes.slice(0, -1)) hero.draw(scene);
    for (const enemy of cast.enemies) if (enemy.view.kind !== "boss") enemy.draw(scene);
    for (const hero of cast.heroes) drawStrikeTrail(above, hero, effects.emphasisOf(hero));
    effects.overEnemies.draw(above);
    for (const hitbox of hitboxes) drawSideHitboxEdges(above, hitbox);
    for (const hitbox of hitboxes) drawHitboxTrail(above, hitbox);
  }

  /** Allies, enemies and cover stand in order of depth. Chasers that strike, pickups and the edges of dangers go over them, or a crowd would hide them. */
  private drawPlane(scene: FightScene, above: FightScene): void {
    const { cast, effects } = this;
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
    for (const hitbox of hitboxes) if (!drawOwnLook(scene, hitbox, "ground")) drawTopHitboxFill(scene, hitbox);
    for (const volley of volleys) if (volley.move === "ring" && !outcome) drawRingBand(scene, volley);
    for (const seed of seeds) drawSeed(scene, seed);
    for (const figure of standing.sort((a, b) => a.groundY - b.groundY)) figure.draw(scene);
    for (const chaser of cast.horde.shown) if (chaser.isStriking) chaser.draw(scene);
    for (const seed of seeds) drawSeedEdge(above, seed);
    for (const pickup of pickups) (pickup.kind === "shard" ? drawShard : drawFlower)(above, pickup);
    for (const hero of cast.heroes) drawSweep(above, hero, effects.emphasisOf(hero));
    effects.overEnemies.draw(above);
    for (const hitbox of hitboxes) if (!drawOwnLook(above, hitbox, "air")) drawTopHitboxEdges(above, hitbox);
    drawSeedWarnings(above);
  }
}
