import { ParticleContainer, Texture, type IParticle } from "pixi.js";
import type { Rect } from "../../../../shared/protocol/space.ts";
import type { Shape } from "../art/shape.ts";
import type { SpriteBatch } from "../batch.ts";

const EVERYTHING = { vertex: true, position: true, rotation: true, uvs: true, color: true };

/**
 * Draws any number of sprites from one atlas in one draw call. Its particles are pooled, and are laid out again for
 * each frame.
 */
export class ParticleBatch implements SpriteBatch {
  readonly container = new ParticleContainer({ dynamicProperties: EVERYTHING });
  /** Sprites wholly outside this are left out, since a software renderer pays for each one that it clips. */
  visibleRect: Rect | undefined;
  private readonly pool: IParticle[] = [];
  private count = 0;
  private density = 1;
  private textures: ReadonlyMap<Shape, readonly Texture[]> | undefined;

  begin(density: number, textures: ReadonlyMap<Shape, readonly Texture[]>): void {
    this.count = 0;
    this.density = density;
    this.textures = textures;
  }

  draw(
    shape: Shape,
    x: number,
    y: number,
    angle: number,
    scaleX: number,
    scaleY: number,
    tint: number,
    alpha: number,
  ): void {
    if (alpha <= 0 || !this.isVisible(shape, x, y, scaleX, scaleY)) return;
    for (const piece of this.textures?.get(shape) ?? []) this.place(piece, x, y, angle, scaleX, scaleY, tint, alpha);
  }

  private place(
    texture: Texture,
    x: number,
    y: number,
    angle: number,
    scaleX: number,
    scaleY: number,
    tint: number,
    alpha: number,
  ): void {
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

  private isVisible(
    { left, right, top, bottom }: Shape,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
  ): boolean {
    const { visibleRect } = this;
    if (!visibleRect) return true;
    const [across, down] = [Math.max(-left, right) * scaleX, Math.max(-top, bottom) * scaleY];
    const reach = Math.sqrt(across * across + down * down);
    return (
      x + reach > visibleRect.left &&
      x - reach < visibleRect.right &&
      y + reach > visibleRect.top &&
      y - reach < visibleRect.bottom
    );
  }
}

function blankParticle(): IParticle {
  return { texture: Texture.EMPTY, x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1, anchorX: 0, anchorY: 0, color: 0 };
}
