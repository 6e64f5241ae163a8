import { stillTheme } from "../../../client/audio/score/still-theme.ts";
import waterline from "../waterline/sound.ts";

/** A name and a melody in half notes, for each section of "Below the Waterline". */
const STILL_SECTIONS = [
  { name: "Still Threshold", melody: ["A4 -", "E5 .", "Bb4 D5", "C5 A4", "D5 F5", "E5 A4", "G4 D5", "A4 ."] },
  { name: "Still Galleries", melody: [". F5", "D5 A4", ". D5", "Bb4 G4", "A4 C5", "F5 D5", "D5 Bb4", "Bb4 ."] },
  { name: "Dripping", melody: ["A4 E5", "F5 D5", "E5 C5", "D5 .", "A4 D5", "E5 G5", "F5 D5", "A4 ."] },
  { name: "Lantern Set Down", melody: ["C5 F5", "E5 -", "D5 F5", "E5 .", "D5 F5", "C5 A4", "Bb4 D5", "Bb4 ."] },
];

export default stillTheme(waterline, STILL_SECTIONS);
