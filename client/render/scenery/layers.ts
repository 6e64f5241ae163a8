import { Container } from "pixi.js";
import { AmbientParticles } from "./ambient-particles.ts";
import type { Atmosphere } from "./atmosphere.ts";
import type { Layer } from "./placement.ts";
import { Scenery, type SceneryCamera } from "./scenery.ts";

/** Some layers, from back to front. */
export class Layers extends Container {
  private readonly scenery: Scenery[] = [];
  private readonly particles: AmbientParticles[] = [];

  constructor(
    layers: readonly Layer[],
    private readonly atmosphere: Atmosphere,
    isTilted = false,
  ) {
    super();
    for (const layer of layers) {
      if ("piece" in layer) {
        this.scenery.push(this.addChild(new Scenery(layer, atmosphere.bakeContext, isTilted)));
        continue;
      }
      const particles = new AmbientParticles(layer.particles);
      this.particles.push(particles);
      this.addChild(particles.container);
    }
  }

  /** Bakes one piece that has not been seen yet, and says whether there was one. */
  bakeNext(density: number): boolean {
    const unseen = this.scenery.find((piece) => !piece.isPrepared);
    unseen?.prepare(density);
    return unseen !== undefined;
  }

  /** `space` has the place and the scale that these layers have in the world. */
  draw(camera: SceneryCamera, space: Container): void {
    for (const piece of this.scenery) piece.place(camera);
    for (const particles of this.particles) particles.draw(camera.context, space, this.atmosphere.flip);
  }

  override destroy(): void {
    for (const particles of this.particles) particles.destroy();
    super.destroy({ children: true });
  }
}
