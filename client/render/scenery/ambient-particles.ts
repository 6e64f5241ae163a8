import { Particle, ParticleContainer, Texture, type Container } from "pixi.js";
import type { Phase } from "../../../shared/protocol/names.ts";
import { Random } from "../../../shared/random.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import type { StageContext } from "../stage-context.ts";
import type { FlipWave } from "./flip-wave.ts";
import type { SpriteArt } from "../sprite-art.ts";
import { SpriteSheet } from "../sprite-sheet.ts";
import { PARTICLE_SPRITES } from "./sprites.ts";

/** Texels per px. */
const SHARPNESS = 2;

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
  /** How far the camera is above its place over a lane's ground. */
  readonly rise: number;
}

export interface ParticleEmitter {
  readonly era: Phase;
  readonly sprite: keyof typeof PARTICLE_SPRITES | SpriteArt;
  readonly count: number;
  readonly tint: number;
  /** Places a particle and returns its opacity. */
  move(particle: Particle, seed: ParticleSeed, scene: ParticleContext): number;
}

/** Weather and other particles in the air. Each belongs to one era, and shows only where that era is. */
export class AmbientParticles {
  readonly container: ParticleContainer;
  private readonly members: { emitter: ParticleEmitter; particle: Particle; seed: ParticleSeed; rank: number }[];

  private readonly sheet: SpriteSheet<string>;

  constructor(emitters: readonly ParticleEmitter[]) {
    const arts = emitters.map(({ sprite }) => (typeof sprite === "string" ? PARTICLE_SPRITES[sprite] : sprite));
    this.sheet = new SpriteSheet(Object.fromEntries(arts.entries()), SHARPNESS);
    const textures = Object.values(this.sheet.textures);
    this.members = emitters.flatMap((emitter, order) => {
      const random = new Random(0, typeof emitter.sprite === "string" ? emitter.sprite : String(order));
      return Array.from({ length: emitter.count }, (_, index) => ({
        emitter,
        particle: new Particle({
          texture: textures[order] ?? Texture.EMPTY,
          anchorX: 0.5,
          anchorY: 0.5,
          tint: emitter.tint,
        }),
        seed: { across: random.next(), phase: random.next(), size: random.next() },
        rank: index / emitter.count,
      }));
    });
    this.container = new ParticleContainer({
      texture: textures[0] ?? Texture.EMPTY,
      dynamicProperties: { position: true, vertex: true, rotation: true, color: true, uvs: true },
    });
  }

  destroy(): void {
    this.container.destroy();
    this.sheet.source.destroy();
  }

  /** `space` is the child of the world that holds the particles, and `share` is the share of them to show. */
  draw(context: StageContext, space: Container, flip: FlipWave, share = 1): void {
    const { frame, localMs, beats, pulse, quality, camera, rise } = context;
    const { phase } = frame.view;
    const scale = space.scale.x;
    const scene = {
      seconds: localMs / 1000,
      beats,
      pulse,
      cameraX: camera.x / scale,
      cameraY: camera.y / scale,
      rise: rise / scale,
    };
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
