library: events
setting: hold
map: |
  .......S......
  ..##........D.
  ....A.....A...
  ..............
  .E..........D.
  ..............
  ......A.......
  ...#.....#..D.
  ..............
boons: [whet, stride, mend]
words:
  en:
    name: Anchor Forge
    tale: "The smith left a key half made. It is far too big for any cell."
    choices:
      whet:
        act: Use the grindstone
        outcome: "Chalked on the stone: one key, for the stair behind the hall."
      stride:
        act: Take his boots
        outcome: "Their soles are white with dust from the cliff."
      mend:
        act: Rest by the coals
        outcome: "They are still warm. Nothing here has cooled in forty years."
  zh:
    name: 铸锚坊
    tale: "铁匠留下一把没打完的钥匙。它太大了，不像是开牢门的。"
    choices:
      whet:
        act: 借用磨石
        outcome: "磨石上有粉笔字：钥匙一把，开大厅后面的阶梯。"
      stride:
        act: 穿上他的靴子
        outcome: "靴底沾满了崖上的白灰。"
      mend:
        act: 在炭火旁歇息
        outcome: "炭还是温的。四十年来，这里什么都没凉过。"
