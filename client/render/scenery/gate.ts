import { Container, type Mesh, type Sprite } from "pixi.js";
import { clamp } from "../../../shared/space/geometry.ts";
import { beatsSince } from "../beats.ts";
import { fraction } from "../fight/easing.ts";
import { mixColours } from "../palette.ts";
import type { StageContext } from "../stage-context.ts";
import { GATE_OPENING, GATE_SLANT } from "./art/temple.ts";
import type { Scenery } from "./scenery.ts";
import type { ScenerySprites } from "./sprites.ts";

const MIDDLE_Y = -GATE_OPENING / 2 - 12;
const SIGN_Y = -GATE_OPENING - 33;

/** A level's gate in the side view, in scenery px. All of it is behind the fight, so that it hides nobody. */
export class Gate extends Container {
  private readonly light = new Container();
  private readonly barrier: Sprite;
  private readonly sign: Sprite;
  private readonly halo: Mesh;
  private readonly pool: Mesh;
  private readonly arrows: Sprite[];

  constructor(
    private readonly frame: Scenery,
    private readonly sprites: ScenerySprites,
  ) {
    super();
    this.barrier = sprites.sprite("sealed");
    this.barrier.anchor.y = 0;
    this.barrier.skew.y = Math.atan(GATE_SLANT);
    this.barrier.scale.x = Math.hypot(1, GATE_SLANT);
    this.sign = sprites.sprite("sealedSign", 0, SIGN_Y);
    this.halo = Object.assign(sprites.cutOut("glow"), { y: SIGN_Y });
    this.pool = sprites.cutOut("glow");
    this.pool.scale.set(3.4, 0.8);
    this.halo.scale.set(1.5);
    this.halo.blendMode = this.pool.blendMode = "add";
    this.arrows = [-1, 0, 1].map((row) => sprites.sprite("openSign", 0, MIDDLE_Y + row * 56));
    this.light.addChild(this.pool, this.halo, this.sign, ...this.arrows);
    this.addChild(this.barrier, this.frame, this.light);
  }

  /** Call this after its frame has been placed. */
  draw({ frame, palette, pulse, beats }: StageContext): void {
    const { gate } = frame.view;
    this.visible = gate !== undefined && this.frame.visible;

    if (!gate) return;
    const colour = palette.gate[gate.state];
    const change = clamp(beatsSince(frame, gate.stateTick) * 2, 0, 1);
    this.light.position.copyFrom(this.frame);
    this.barrier.position.set(this.frame.x, this.frame.y - GATE_OPENING - 24);
    this.barrier.texture = this.sprites.textures[gate.state];
    this.barrier.scale.y = gate.state === "locked" ? change ** 2 : 1;
    this.sign.texture = this.sprites.textures[`${gate.state}Sign`];
    this.sign.scale.set(0.75 + (1 - change));
    this.barrier.tint = this.halo.tint = this.pool.tint = colour;
    this.sign.tint = mixColours(colour, palette.text, 0.4);
    this.halo.alpha = this.pool.alpha = gate.state === "sealed" ? 0.3 : 0.55 + pulse * 0.4;
    for (const arrow of this.arrows) {
      arrow.tint = this.sign.tint;
      arrow.visible = gate.state === "open";
      arrow.x = (fraction(beats) - 0.5) * 44;
      arrow.alpha = Math.sin(fraction(beats) * Math.PI);
    }
  }
}
