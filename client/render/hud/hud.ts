import { Container } from "pixi.js";
export class Hud extends Container {
  constructor(_s: number) {
    super();
  }
  draw(_m: unknown, _v: unknown) {}
}
