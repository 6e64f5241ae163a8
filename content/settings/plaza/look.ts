import { DIAL } from "../../../client/render/arena/art/dial.ts";
import { FLOOR } from "../../../client/render/arena/art/floor.ts";
import { plazaProps } from "../../../client/render/arena/plaza-props.ts";
import { HARBOUR_TONES, PLAZA_WEATHER, type PlaneLook } from "../../../client/render/setting-api.ts";

export default {
  view: "top",
  tones: HARBOUR_TONES,
  weather: PLAZA_WEATHER,
  floor: FLOOR,
  middle: DIAL,
  placeProps: plazaProps,
} satisfies PlaneLook;
