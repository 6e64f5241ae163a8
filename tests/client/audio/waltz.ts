/** A theme that is written in three, as docs/sound.md shows it. */
export const WALTZ = {
  scale: "D E F G A Bb C",
  beatsPerBar: 3,
  sections: [
    {
      name: "Turn",
      intensity: "mid",
      bass: "0--- 2--- 2---",
      bars: [
        ["Dm", "D5 -  -  E5 F5 - "],
        ["Gm", "G5 -  D5 -  Bb4 -"],
        ["C", " C5 -  -  D5 E5 - "],
        ["Dm", "D5 -  -  -  .  . "],
      ],
    },
  ],
};
