library: scenery
setting: garden
vista: 1700
map: |
  ................
  ....#.....#...D.
  .......A......D.
  .E............D.
  ................
boons: [mend]
words:
  en: { name: Lighthouse Walk }
  zh: { name: 灯塔小径 }
