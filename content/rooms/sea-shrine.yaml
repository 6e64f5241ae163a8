library: events
setting: shrine
map: |
  .........S....
  ....#.......D.
  ......A.......
  ..............
  .E..........D.
  ..............
  ......A.......
  ....#...#...D.
  ..............
boons: [relic, mend]
words:
  en:
    name: Sea Shrine
    tale: "Tide tables hang here in place of prayers. Each promises an ebb that never came."
    choices:
      relic:
        act: Take the offering
        outcome: "A note is tied to it: bring my daughter over the bar."
      mend:
        act: Pray for the ebb
        outcome: "Far up the cliff, something ticks, and holds."
  zh:
    name: 海神祠
    tale: "这里挂的不是祷文，而是潮汐表。每一张都许诺了一次没有到来的退潮。"
    choices:
      relic:
        act: 取走供品
        outcome: "供品上系着字条：请送我的女儿过沙洲。"
      mend:
        act: 祈求退潮
        outcome: "高崖之上，有什么嘀嗒一响，又停住了。"
