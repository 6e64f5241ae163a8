// What a setting's look in content/ imports from the renderer. Nothing here may import Pixi, or looks.ts, which imports the looks.
export { KERB_WIDTH, WALL_HEIGHT } from "./arena/art/edges.ts";
export { facade, FACADE_HEIGHT, FACADE_WIDTH } from "./arena/art/facade.ts";
export { flood, tile, wrapped, type Tile } from "./arena/art/tile.ts";
export type { PropGroup } from "./arena/layout.ts";
export { midpoints, row, spread } from "./arena/tiling.ts";
export { embers, PLAZA_WEATHER, wrapY } from "./arena/weather.ts";
export { coverBlock, coverCoping, type CoverArt } from "./fight/art/cover.ts";
export { fraction, noise, slowDown, smooth, TURN } from "./fight/easing.ts";
export { mixColours } from "./palette.ts";
export { anchorEmblem, box, oval, polygon, polyline, svg } from "./paths.ts";
export { far, near, offshore, sides, standing } from "./rooms/prop-places.ts";
export { RELIEF_CELL, reliefArt, type CellEdges } from "./rooms/relief-props.ts";
export type { RoomLooks, RoomTheme } from "./rooms/themes.ts";
export type { ParticleEmitter } from "./scenery/ambient-particles.ts";
export { bobOnWater, flicker, sweep, swim, turnOnBeat } from "./scenery/animations.ts";
export { hall, pagoda, roof, stilts, storey, windowGrid } from "./scenery/art/architecture.ts";
export { garland, lantern, sign } from "./scenery/art/fittings.ts";
export { cloud } from "./scenery/art/sky.ts";
export { around, GATE_HALF_WIDTH, GATE_OPENING, GATE_SLANT } from "./scenery/art/temple.ts";
export { deckTilt } from "./scenery/deck-tilt.ts";
export type { ColourStop, Painter, SceneryArt } from "./scenery/painter.ts";
export {
  BACKDROP_WIDTH,
  baselineAt,
  BOTTOM_Y,
  HORIZON_Y,
  OVERLAP,
  PAVING_DEPTH,
  PAVING_LENGTH,
  PAVING_WALL,
  PIT_VIEW_DEPTH,
  QUAY_BACK,
  QUAY_FRONT,
  QUAY_WALL_HEIGHT,
  SUN,
  TILT_MARGIN,
  TOP_Y,
  ZENITH_Y,
} from "./scenery/perspective.ts";
export type { PieceBatch } from "./scenery/piece-batch.ts";
export { along, type Layer, type Placement } from "./scenery/placement.ts";
export { HARBOUR_TONES, type Tones } from "./scenery/tones.ts";
export { HARBOUR_WEATHER, put } from "./scenery/weather.ts";
export type { LaneLandmarks, LaneLook, PlaneLook, TerrainArt } from "./setting-look.ts";
export { filled, softDot, stroked, type SpriteArt } from "./sprite-art.ts";
export type { StageContext } from "./stage-context.ts";
