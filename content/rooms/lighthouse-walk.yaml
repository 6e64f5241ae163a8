library: lighthouse
setting: garden
vista: 1700
map: |
  ...........S....
  ....#.........D.
  .......A......D.
  .E............D.
  ................
boons: [mend]
words:
  en:
    name: Lighthouse Walk
    tale: "The keeper turned his lamp inland, to a dome on the cliff. The only stair is behind the Warden's hall."
    choices:
      mend:
        act: Drink from the spring
        outcome: "Scratched on the basin: he keeps no prisoners. He keeps us from her."
  zh:
    name: 灯塔小径
    tale: "守塔人把灯转向了内陆，照着崖顶的一座穹顶。唯一的阶梯在典狱长的大厅后面。"
    choices:
      mend:
        act: 饮一口泉水
        outcome: "池沿上刻着：他看守的不是囚犯，他是不让我们去找她。"
