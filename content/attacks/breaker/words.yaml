en:
  name: Swell
  answer: Jump one bar after each low drum.
  look: A wave over the deck, which repeats a call's low, round note.
zh:
  name: 涌浪
  answer: 每声低鼓之后一小节，跳起。
  look: 漫过甲板的浪，重复鼓点里低沉的圆形音符。
  rules:
    attacks.breaker:
      damage: 伤害，相对于发动者的攻击力
      reach: 从英雄所在处向两侧延伸多远
      height: 高度：低的可以跳过
