import { Particle, ParticleContainer, type Container } from "pixi.js";
import type { Phase } from "../../../shared/protocol/names.ts";
import { Random } from "../../../shared/random.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import type { StageContext } from "../stage-context.ts";
import type { FlipWave } from "./flip-wave.ts";
import type { ScenerySprites } from "./sprites.ts";

/**
 * A particle's fixed random numbers, each from 0 to 1. Its position is a function of these and the time, so nothing is
 * simulated.
 */
export interface ParticleSeed {
  readonly across: number;
  readonly phase: number;
  readonly size: number;
}

interface ParticleContext {
  readonly seconds: number;
  readonly beats: number;
  readonly pulse: number;
  /** In scenery px. */
  readonly cameraX: number;
  readonly cameraY: number;
}

export interface ParticleEmitter {
  readonly era: Phase;
  readonly sprite: keyof ScenerySprites["textures"];
  readonly count: number;
  readonly tint: number;
  /** Places a particle and returns its opacity. */
  move(particle: Particle, seed: ParticleSeed, scene: ParticleContext): number;
}

/** Weather and other particles in the air. Each belongs to one era, and shows only where that era is. */
export class AmbientParticles {
  readonly container: ParticleContainer;
  private readonly members: { emitter: ParticleEmitter; particle: Particle; seed: ParticleSeed; rank: number }[];

  constructor(emitters: readonly ParticleEmitter[], sprites: ScenerySprites) {
    this.members = emitters.flatMap((emitter) => {
      const random = new Random(0, emitter.sprite);
      return Array.from({ length: emitter.count }, (_, index) => ({
        emitter,
        particle: new Particle({
          texture: sprites.textures[emitter.sprite],
          anchorX: 0.5,
          anchorY: 0.5,
          tint: emitter.tint,
        }),
        seed: { across: random.next(), phase: random.next(), size: random.next() },
        rank: index / emitter.count,
      }));
    });
    this.container = new ParticleContainer({
      texture: sprites.textures.ember,
      dynamicProperties: { position: true, vertex: true, rotation: true, color: true, uvs: true },
    });
  }

  /** `space` is the child of the world that holds the particles, and `share` is the share of them to show. */
  draw(context: StageContext, space: Container, flip: FlipWave, share = 1): void {
    const { frame, localMs, beats, pulse, quality, camera } = context;
    const { phase } = frame.view;
    const scale = space.scale.x;
    const scene = { seconds: localMs / 1000, beats, pulse, cameraX: camera.x / scale, cameraY: camera.y / scale };
    const isCalm = flip.progress === 1;
    const eraAt = ({ x, y }: Particle): Phase =>
      isCalm || lengthOf(space.x + x * scale - flip.x, space.y + y * scale - flip.y) < flip.radius
        ? phase
        : otherPhase(phase);
    const shown = this.container.particleChildren;
    shown.length = 0;
    for (const { emitter, particle, seed, rank } of this.members) {
      if (rank >= quality.weather * share || (isCalm && emitter.era !== phase)) continue;
      particle.alpha = emitter.move(particle, seed, scene);
      if (eraAt(particle) === emitter.era) shown.push(particle);
    }
  }
}
