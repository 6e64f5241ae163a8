en:
  name: Squall
  answer: Dash one bar after each high clap.
  look: A wall of wind, which repeats a call's high, pointed note.
zh:
  name: 狂风
  answer: 每声脆响之后一小节，冲刺。
  look: 一堵风墙，重复鼓点里清脆的尖形音符。
  rules:
    attacks.squall:
      damage: 伤害，相对于发动者的攻击力
      reach: 从英雄所在处向两侧延伸多远
      height: 高度：低的可以跳过
