library: studies
setting: study
map: |
  ......S...===.
  ..........=A=D
  ..........===.
  ..............
  .E..........D.
  ..............
  ....A....A....
  ...#........D.
  ..............
boons: [relic, stride, mend]
words:
  en:
    name: Chart Room
    tale: "Every chart shows the same sandbar, sounded again and again. It is always a fathom too shallow."
    choices:
      relic:
        act: Reach for the top shelf
        outcome: "Behind the charts is her first design. It was only meant to foretell."
      stride:
        act: Study the soundings
        outcome: "At the ebb there is a channel. She never let the water fall to see it."
      mend:
        act: Finish her tea
        outcome: "It is still hot, and there is a second cup."
  zh:
    name: 海图室
    tale: "每张海图画的都是同一道沙洲，测了一遍又一遍，总是浅了一寻。"
    choices:
      relic:
        act: 去够最高的架子
        outcome: "海图后面藏着她最初的图纸。那东西原本只是用来预报的。"
      stride:
        act: 细看水深记录
        outcome: "退潮时会露出一条水道。可她从不肯让水退下去看一眼。"
      mend:
        act: 喝完她的茶
        outcome: "茶还是烫的，旁边还摆着第二只杯子。"
