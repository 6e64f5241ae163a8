en:
  name: Comet
  answer: Leave its line, and stay off it.
  look: One great shot that flies past you and turns.
  hint:
    task: Leave its line, and stay off it
    why: It comes back the way that it went.
zh:
  name: 彗星
  answer: 离开它的轨迹，别急着回去。
  look: 一颗飞过你身边又折返的大弹。
  hint:
    task: 离开它的轨迹，别急着回去
    why: 它会沿原路飞回来。
  rules:
    attacks.comet: { overshoot: 飞过目标多远才折返, hangMs: 折返前停留多久 }
