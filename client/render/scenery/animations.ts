import type { Container } from "pixi.js";
import { fraction, TURN } from "../fight/easing.ts";

/** Boats rise and fall once in a bar. */
export function bobOnWater(body: Container, _beats: number, bars: number): void {
  body.y = 1.4 + Math.sin(bars * TURN) * 1.2;
  body.rotation = Math.sin(bars * Math.PI) * 0.012;
}

export function turnOnBeat(body: Container, beats: number): void {
  body.rotation = ((Math.floor(beats) + 1 - (1 - fraction(beats)) ** 8) * Math.PI) / 12;
}

export function swim(body: Container, beats: number): void {
  const stroke = (beats * Math.PI) / 4;
  body.position.set(Math.sin(stroke / 4) * 16, Math.sin(stroke) * 4);
  body.rotation = Math.cos(stroke) * 0.05 - 0.08;
  body.scale.set(0.68);
}

export function sweep(body: Container, beats: number): void {
  body.scale.x = Math.sin((beats * Math.PI) / 8);
}

/** Flames leap on the beat, and lean the other way with each. */
export function flicker(body: Container, beats: number): void {
  body.scale.set(Math.floor(beats * 2) % 2 === 0 ? 1 : -1, 0.85 + (1 - fraction(beats)) ** 2 * 0.4);
}

export function drift(body: Container, beats: number): void {
  body.x = Math.sin(beats / 60) * 110;
}
