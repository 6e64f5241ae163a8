en:
  name: Beam
  answer: Get off the line before it fills.
  look: A wide red line, slow to fire.
  hint:
    task: Get off the line with [move]
    why: A red line marks it well before it fires.
zh:
  name: 光束
  answer: 在填满之前离开红线。
  look: 很宽的红线，蓄力很久。
  hint:
    task: 用 [move] 离开红线
    why: 发射之前，红线会早早标出位置。
  rules:
    attacks.beam:
      damage: 伤害，相对于发动者的攻击力
      halfWidth: 向两侧的范围
      windUpBeats: 落点提前标出多久
