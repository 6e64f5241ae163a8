library: events
setting: hold
map: |
  ..........S...
  ...###......D.
  .......A......
  ..............
  .E..........D.
  ..............
  ....A....A....
  ........##..D.
  ..............
boons: [hoard, brace, mend]
words:
  en:
    name: The Wreck
    tale: "The pilot boat put out to meet a ship on the bar, and never reached her."
    choices:
      hoard:
        act: Dive for the strongbox
        outcome: "It holds the pilot's fee, paid in advance by someone on the cliff."
      brace:
        act: Wear the pilot's coat
        outcome: "His log is in the pocket: she needs one more hour of flood."
      mend:
        act: Open the medicine chest
        outcome: "It is unused. Nobody was hurt: the boat just stopped."
  zh:
    name: 沉船
    tale: "领航船出港去接沙洲上的一艘船，却再也没能靠近她。"
    choices:
      hoard:
        act: 潜水捞钱箱
        outcome: "里面是领航费，崖上有人预先付清了。"
      brace:
        act: 披上领航员的外套
        outcome: "口袋里有他的日志：她还需要一个钟头的涨潮。"
      mend:
        act: 打开药箱
        outcome: "药箱没人动过。没有人受伤，船只是停住了。"
