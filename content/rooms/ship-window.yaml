library: window
setting: overlook
map: |
  ........S.......
  ..............D.
  .E.....A......D.
  ..............D.
  ....::....::....
boons: [mend]
words:
  en:
    name: The Ship Window
    tale: "There she lies on the bar, sails full, not moving. The hour that was to save her has never passed."
    choices:
      mend:
        act: Drink from the cistern
        outcome: "The astronomer has left the dome unlocked. Stop the orrery, and the hour can end."
  zh:
    name: 望船窗
    tale: "那艘船就在沙洲上，满帆，却一动不动。本该救她的那个钟头，始终没有过去。"
    choices:
      mend:
        act: 饮一口池水
        outcome: "观星者没有锁上穹顶的门。停下浑天仪，这个钟头才能结束。"
