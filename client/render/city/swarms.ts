import { Particle, ParticleContainer } from "pixi.js";
import type { Phase } from "../../../shared/protocol/names.ts";
import { Random } from "../../../shared/random.ts";
import type { Moment } from "../moment.ts";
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
      particles: this.members.map(({ particle }) => particle),
      dynamicProperties: { position: true, vertex: true, rotation: true, color: true },
    });
    this.container.update();
  }

  /** `onlyEra` is the era of the whole screen, unless a flip divides it. */
  draw(
    { localMs, beats, pulse, effects }: Moment,
    cameraX: number,
    onlyEra: Phase | undefined,
    eraAt: (x: number, y: number) => Phase,
  ): void {
    const scene = { seconds: localMs / 1000, beats, pulse, cameraX };
    for (const { swarm, particle, lot, rank } of this.members) {
      const mayShow = rank < effects.weather && (onlyEra ?? swarm.era) === swarm.era;
      if (mayShow) particle.alpha = swarm.move(particle, lot, scene);
      if (!mayShow || eraAt(particle.x, particle.y) !== swarm.era) particle.scaleX = particle.scaleY = 0;
    }
  }
}
