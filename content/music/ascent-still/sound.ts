import { stillTheme } from "../../../client/audio/score/still-theme.ts";
import ascent from "../ascent/sound.ts";

export default stillTheme(ascent, [
  { name: "Landing", melody: ["B4 E5", "G5 .", "E5 C#5", "A4 .", "B4 D5", "F#5 A4", "D5 F#5", "E5 ."] },
  { name: "Resting Place", melody: ["D5 G5", "F#5 .", "E5 A5", "G5 .", "G5 D5", "E5 C#5", "F#5 B5", "E5 F#5"] },
  { name: "Far Below", melody: ["A5 F#5", "C#5 .", "G5 D5", "B4 .", "D5 B4", "G4 B4", "E5 D5", "C#5 ."] },
  { name: "Clear Air", melody: ["E5 B5", "G5 .", "A5 E5", "F#5 .", "G5 B5", "F#5 .", "E5 C#5", "E5 ."] },
]);
