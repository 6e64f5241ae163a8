library: studies
setting: study
map: |
  ......S.......
  .....:::....D.
  .....:::......
  ..............
  .E..........D.
  ..............
  ....A....A....
  ............D.
  ..............
boons: [pact, mend]
words:
  en:
    name: Counterweight
    tale: "The whole sea hangs on this chain. Someone has wound it by hand, every night."
    choices:
      pact:
        act: Take a turn at the winch
        outcome: "It takes something out of you, and you know how strong she must be."
      mend:
        act: Let it hang
        outcome: "You sit, and listen to the links groan. It cannot hold much longer."
  zh:
    name: 配重井
    tale: "整片海都吊在这条链子上。每一夜，都有人亲手把它绞紧。"
    choices:
      pact:
        act: 替她绞一圈
        outcome: "它抽走了你的一些力气，你也明白了她有多顽强。"
      mend:
        act: 由它吊着
        outcome: "你坐下来，听着链环呻吟。它撑不了多久了。"
