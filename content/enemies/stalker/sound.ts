export { ELITE_SOUND as default } from "../../../client/audio/cues/enemy-cues.ts";
