en:
  name: Curtain
  answer: Find the gap.
  look: A straight wall of slow shots.
  hint:
    task: Find the gap
    why: Each wall has one gap, a few steps to your side.
zh:
  name: 帘幕
  answer: 找到缺口。
  look: 一道由慢速子弹排成的直墙。
  hint:
    task: 找到缺口
    why: 每道墙都有一个缺口，就在你身旁几步。
  rules:
    attacks.curtain: { pitch: 相邻子弹的间距 }
