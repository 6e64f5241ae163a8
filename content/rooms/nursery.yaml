library: studies
setting: study
map: |
  .........S....
  ..#.........D.
  .....A........
  ..............
  .E..........D.
  ..............
  .....A....A...
  ..==........D.
  ..==..........
boons: [brace, hoard, mend]
words:
  en:
    name: Nursery
    tale: "The bed is made up, and a lamp is lit. A model ship waits on the sill."
    choices:
      brace:
        act: Take the quilt
        outcome: "It was let out each year, to fit someone who had not grown."
      hoard:
        act: Break the money box
        outcome: "Forty birthdays' worth of coins, and a card with each."
      mend:
        act: Lie down a moment
        outcome: "The ceiling is painted with the sky of that night."
  zh:
    name: 儿童房
    tale: "床铺好了，灯也点着。窗台上摆着一只模型船。"
    choices:
      brace:
        act: 带走被子
        outcome: "被子每年都接长一截，可要盖它的人并没有长大。"
      hoard:
        act: 砸开存钱罐
        outcome: "四十个生日攒下的硬币，每一份都附着贺卡。"
      mend:
        act: 躺下歇一会儿
        outcome: "天花板上画着那一夜的星空。"
