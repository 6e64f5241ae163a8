import { isDown } from "../../../shared/hero/status.ts";
import { BarrierStates } from "../barrier-states.ts";
import { abilityLook, LOOKS } from "../looks.ts";
import type { PersistentLayer } from "./attacks/attack-look.ts";
import { drawFixtures, fixturesIn } from "./attacks/fixtures.ts";
import { drawCallStaff } from "./attacks/call-staff.ts";
import { drawHitboxes } from "./attacks/hitboxes.ts";
import { drawHeroShots, EnemyShots } from "./attacks/shots.ts";
import { drawBelts } from "./belts.ts";
import { drawBreakableGround, drawBreakableShields } from "./breakables.ts";
import { coverBlocks, drawCoverShadows } from "./cover.ts";
import type { CameraShake } from "./effects/camera-shake.ts";
import { EffectSinks } from "./effects/effect-sinks.ts";
import { showEvent } from "./effects/event-effects.ts";
import { drawShard } from "./effects/shards.ts";
import type { EnemyFigure } from "./enemies/enemy-figure.ts";
import { drawLinks } from "./enemies/links.ts";
import { SpawnWarnings } from "./enemies/spawn-warnings.ts";
import { drawWaveFront } from "./enemies/wave-front.ts";
import { byDepth, FigureManager } from "./figure-manager.ts";
import type { ActorFigure } from "./figure.ts";
import { drawBeatRing } from "./heroes/beat-ring.ts";
import { drawStrikeTrail } from "./heroes/strike-trails.ts";
import { drawHeroTags } from "./heroes/tags.ts";
import { isPlane } from "./lines.ts";
import { drawWeaponFind } from "./heroes/weapon-find.ts";
import { onFloors } from "./on-floors.ts";
import { RunLooks } from "./run-looks.ts";
import type { RenderScene } from "./scene.ts";
import { drawTides } from "./tides.ts";
import { drawTiltArrows } from "./tilt-arrows.ts";
import { drawTerrainMarks } from "./terrain-marks.ts";
import { drawTopViewBarriers } from "./top-view-barriers.ts";

const layersOf = (looks: Iterable<{ createLayer?(): PersistentLayer }>): PersistentLayer[] =>
  [...looks].flatMap((look) => look.createLayer?.() ?? []);

const PICKUPS = new Map([...LOOKS.abilities.values()].flatMap(({ pickups = {} }) => Object.entries(pickups)));

/** Draws one run's figures and effects into batches. It knows nothing of Pixi. */
export class FightRenderer {
  readonly looks = new RunLooks();
  private readonly figures = new FigureManager();
  private readonly barriers = new BarrierStates();
  private readonly warnings = new SpawnWarnings();
  private readonly groundLayers = layersOf(LOOKS.abilities.values());
  private readonly airLayers = layersOf(LOOKS.attacks.values());
  private readonly effects: EffectSinks;

  constructor(shake: CameraShake) {
    this.effects = new EffectSinks(shake);
  }

  /** Draws from back to front. No effect goes over the player's hero, and nothing goes over a shot that can hurt. */
  draw(given: Omit<RenderScene, "attackLookOf">): void {
    const { figures, effects, looks } = this;
    const scene: RenderScene = {
      ...given,
      frame: { ...given.frame, view: onFloors(given.frame.view, given.frame.tempo) },
      attackLookOf: (move, source) => looks.attack(move, figures.enemy(source)?.look),
    };
    const above = { ...scene, batch: scene.above };
    looks.update(scene.frame);
    figures.update(scene);
    effects.begin(scene, figures.heroes.at(-1));
    for (const event of scene.frame.events) showEvent(scene, figures, effects, event);
    figures.collectEnemies(scene);
    effects.shake.update(scene.nowMs, scene.options.reducedShake);
    const shots = new EnemyShots(scene);
    const fixtures = fixturesIn(scene);

    drawBelts(scene);
    drawTides(scene);
    drawFixtures(scene, fixtures, "ground");
    drawBreakableGround(scene, fixtures);
    drawTerrainMarks(scene);
    for (const hero of figures.heroes) hero.look.drawGround?.(scene, hero);
    if (scene.frame.view.weaponFind) drawWeaponFind(scene, scene.frame.view.weaponFind);
    for (const figure of [...figures.enemies, ...figures.heroes]) figure.drawShadow(scene);
    effects.underFigures.draw(scene);
    if (isPlane(scene)) {
      drawCoverShadows(scene);
      drawTopViewBarriers(scene, this.barriers);
    }
    for (const layer of this.groundLayers) layer.draw(scene, effects);
    const followed = figures.heroes.at(-1);
    if (followed) drawWaveFront(scene, followed.view);
    this.warnings.draw(scene);
    drawHitboxes(scene, "ground");
    shots.drawGround(scene);
    drawLinks(scene, figures);
    for (const figure of isPlane(scene) ? this.topViewOrder(scene) : this.sideViewOrder(scene)) figure.draw(scene);

    drawFixtures(above, fixtures, "air");
    drawBreakableShields(above);
    // Pickups and the edges of hitboxes go over the figures, or a crowd would hide them.
    for (const pickup of scene.frame.view.pickups) (PICKUPS.get(pickup.kind) ?? drawShard)(above, pickup);
    for (const hero of figures.heroes) drawStrikeTrail(above, hero, effects.emphasisOf(hero));
    effects.overEnemies.draw(above);
    drawHitboxes(above, "air");
    shots.drawWarnings(above);
    this.drawFront(above, shots);
  }

  private drawFront(scene: RenderScene, shots: EnemyShots): void {
    const { figures, effects } = this;
    const front = figures.heroes.at(-1);
    if (front) drawTiltArrows(scene, front);
    if (front) drawBeatRing(scene, front);
    for (const hero of figures.heroes)
      if (!isDown(hero.view))
        for (const id of hero.view.build?.abilities ?? []) abilityLook(id).drawAura?.(scene, hero);
    effects.heroEffects.draw(scene);
    effects.gold.draw(scene);
    // In the top view a party fires hundreds of shots, which would hide the player's hero.
    if (isPlane(scene)) drawHeroShots(scene, figures);
    front?.draw(scene);
    if (!isPlane(scene)) drawHeroShots(scene, figures);
    shots.drawAir(scene);
    for (const layer of this.airLayers) layer.draw(scene, effects);
    for (const enemy of figures.enemies) enemy.drawSigns(scene);
    if (front) drawCallStaff(scene, front);
    effects.popups.draw(scene);
    if (scene.options.hud) drawHeroTags(scene, figures.heroes);
  }

  /** Allies go behind minions, so that four heroes cannot hide the minion that they are all hitting. */
  private sideViewOrder(scene: RenderScene): Pick<ActorFigure, "draw">[] {
    const { heroes } = this.figures;
    const enemies = this.figures.enemies.toSorted(byDepth);
    const isBoss = ({ info }: EnemyFigure): boolean => info.rank === "boss";
    return [
      ...coverBlocks(scene),
      ...enemies.filter(isBoss),
      ...heroes.slice(0, -1),
      ...enemies.filter((enemy) => !isBoss(enemy)),
    ];
  }

  /** Allies, enemies and cover stand in order of depth. One of a crowd that winds up a melee attack goes over them all. */
  private topViewOrder(scene: RenderScene): Pick<ActorFigure, "draw">[] {
    const { enemies, heroes } = this.figures;
    const isStriking = ({ look, windUp, view }: EnemyFigure): boolean =>
      look.isCrowd === true && windUp !== undefined && !scene.attackLookOf(windUp, view.id).shots;
    const standing = [...enemies.filter((enemy) => !isStriking(enemy)), ...coverBlocks(scene), ...heroes.slice(0, -1)];
    return [...standing.sort((a, b) => a.groundY - b.groundY), ...enemies.filter(isStriking)];
  }
}
