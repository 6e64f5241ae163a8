library: events
setting: shrine
map: |
  .........S....
  ..#.........D.
  ....A....A....
  ..............
  .E..........D.
  ..............
  ....A....A....
  ..#.........D.
  ..............
boons: [relic, hoard, whet, mend]
words:
  en:
    name: Pawnshop
    tale: "Every clock in town was pledged here. All of them stopped at high water."
    choices:
      relic:
        act: Redeem a pledge
        outcome: "The ticket is signed by an astronomer. She pawned all she had for brass."
      hoard:
        act: Force the till
        outcome: "The ledger ends on the night that the tide did not turn."
      whet:
        act: Take a mainspring
        outcome: "It is wound tight. Something will not let it run down."
      mend:
        act: Doze in the broker's chair
        outcome: "You wake rested. No clock can say how long you slept."
  zh:
    name: 当铺
    tale: "全城的钟都当在了这里，每一只都停在满潮的时刻。"
    choices:
      relic:
        act: 赎回一件当物
        outcome: "当票上签着一位观星者的名字。她当光了家产，只为买黄铜。"
      hoard:
        act: 撬开钱柜
        outcome: "账本停在潮水没有退去的那一夜。"
      whet:
        act: 取走一根发条
        outcome: "发条绷得很紧，有什么东西不让它松开。"
      mend:
        act: 在掌柜的椅子上打盹
        outcome: "你醒来时精神十足。没有一只钟说得出你睡了多久。"
