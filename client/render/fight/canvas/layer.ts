import { ParticleContainer, Texture, type IParticle } from "pixi.js";
import type { Rect } from "../../../../shared/protocol/view.ts";
import type { Shape } from "../art/shape.ts";
import type { Brush } from "../brush.ts";

const EVERYTHING = { vertex: true, position: true, rotation: true, uvs: true, color: true };

/** Any number of stamps from one sheet, in one draw call. They are pooled, and laid out afresh each frame. */
export class Layer implements Brush {
  readonly container = new ParticleContainer({ dynamicProperties: EVERYTHING });
  /** Stamps wholly outside this are left out, since a software renderer pays for each one that it clips. */
  sight: Rect | undefined;
  private readonly pool: IParticle[] = [];
  private count = 0;
  private density = 1;
  private textures: ReadonlyMap<Shape, Texture> | undefined;

  begin(density: number, textures?: ReadonlyMap<Shape, Texture>): void {
    this.count = 0;
    this.density = density;
    this.textures = textures;
  }

  stamp(
    shape: Shape,
    x: number,
    y: number,
    angle: number,
    scaleX: number,
    scaleY: number,
    tint: number,
    alpha: number,
  ): void {
    const texture = this.textures?.get(shape);
    if (texture) this.place(texture, x, y, angle, scaleX, scaleY, tint, alpha);
  }

  place(
    texture: Texture,
    x: number,
    y: number,
    angle: number,
    scaleX: number,
    scaleY: number,
    tint: number,
    alpha: number,
  ): void {
    if (alpha <= 0 || !this.isInSight(texture, x, y, scaleX, scaleY)) return;
    const particle = (this.pool[this.count] ??= blankParticle());
    particle.texture = texture;
    particle.x = x;
    particle.y = y;
    particle.rotation = angle;
    particle.scaleX = scaleX / this.density;
    particle.scaleY = scaleY / this.density;
    particle.anchorX = texture.defaultAnchor?.x ?? 0;
    particle.anchorY = texture.defaultAnchor?.y ?? 0;
    // The GPU reads the bytes as red, green, blue and alpha, lowest first.
    particle.color = (tint >> 16) | (tint & 0xff00) | ((tint & 0xff) << 16) | ((Math.min(1, alpha) * 255) << 24);
    this.container.particleChildren[this.count++] = particle;
  }

  end(): void {
    const { particleChildren } = this.container;
    particleChildren.length = this.count;
    this.container.texture = particleChildren[0]?.texture ?? Texture.EMPTY;
  }

  private isInSight({ frame, defaultAnchor }: Texture, x: number, y: number, scaleX: number, scaleY: number): boolean {
    const { sight } = this;
    if (!sight) return true;
    const across = (Math.abs((defaultAnchor?.x ?? 0) - 0.5) + 0.5) * frame.width * scaleX;
    const down = (Math.abs((defaultAnchor?.y ?? 0) - 0.5) + 0.5) * frame.height * scaleY;
    const reach = Math.sqrt(across * across + down * down) / this.density;
    return x + reach > sight.left && x - reach < sight.right && y + reach > sight.top && y - reach < sight.bottom;
  }
}

function blankParticle(): IParticle {
  return { texture: Texture.EMPTY, x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1, anchorX: 0, anchorY: 0, color: 0 };
}
