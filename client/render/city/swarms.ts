import { Particle, ParticleContainer, type Container } from "pixi.js";
import type { Phase } from "../../../shared/protocol/names.ts";
import { Random } from "../../../shared/random.ts";
import { otherPhase } from "../../../shared/rules/strength.ts";
import { lengthOf } from "../../../shared/space/geometry.ts";
import type { Moment } from "../moment.ts";
import type { Flip } from "./flip.ts";
import type { Marks } from "./marks.ts";

/** A particle's fixed lot, each from 0 to 1. Its place is a formula of these and the time, so nothing is simulated. */
export interface Lot {
  readonly across: number;
  readonly phase: number;
  readonly size: number;
}

interface Scene {
  readonly seconds: number;
  readonly beats: number;
  readonly pulse: number;
  /** In the city's px. */
  readonly cameraX: number;
  readonly cameraY: number;
}

export interface Swarm {
  readonly era: Phase;
  readonly mark: keyof Marks["textures"];
  readonly count: number;
  readonly tint: number;
  /** Places a particle and returns its opacity. */
  move(particle: Particle, lot: Lot, scene: Scene): number;
}

/** Small things in the air, each of which belongs to one era and shows only where that era is. */
export class Swarms {
  readonly container: ParticleContainer;
  private readonly members: { swarm: Swarm; particle: Particle; lot: Lot; rank: number }[];

  constructor(swarms: readonly Swarm[], marks: Marks) {
    this.members = swarms.flatMap((swarm) => {
      const random = new Random(0, swarm.mark);
      return Array.from({ length: swarm.count }, (_, index) => ({
        swarm,
        particle: new Particle({ texture: marks.textures[swarm.mark], anchorX: 0.5, anchorY: 0.5, tint: swarm.tint }),
        lot: { across: random.next(), phase: random.next(), size: random.next() },
        rank: index / swarm.count,
      }));
    });
    this.container = new ParticleContainer({
      texture: marks.textures.ember,
      dynamicProperties: { position: true, vertex: true, rotation: true, color: true, uvs: true },
    });
  }

  /** `space` is the child of the world that holds these, and `share` how many of them to show. */
  draw(moment: Moment, space: Container, flip: Flip, share = 1): void {
    const { frame, localMs, beats, pulse, effects, camera } = moment;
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
    for (const { swarm, particle, lot, rank } of this.members) {
      if (rank >= effects.weather * share || (isCalm && swarm.era !== phase)) continue;
      particle.alpha = swarm.move(particle, lot, scene);
      if (eraAt(particle) === swarm.era) shown.push(particle);
    }
  }
}
