library: terrace
setting: overlook
map: |
  .........S......
  ......===.....D.
  .E....=A=.....D.
  ......===.....D.
  ..::............
boons: [mend]
words:
  en:
    name: Moon Terrace
    tale: "Her daughter's ship needed one more hour of flood. So she set her orrery to hold the moon still."
    choices:
      mend:
        act: Drink from the cistern
        outcome: "The telescope is not aimed at the sky. It has never been."
  zh:
    name: 望月台
    tale: "女儿的船还需要一个钟头的涨潮。于是她让浑天仪把月亮定在了原处。"
    choices:
      mend:
        act: 饮一口池水
        outcome: "望远镜对着的不是天空，从来都不是。"
