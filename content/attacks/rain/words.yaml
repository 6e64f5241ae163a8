en:
  name: Rain
  answer: Weave through the gaps.
  look: Yellow discs, many and slow.
  hint:
    task: Weave through the gaps with [move]
    why: "Yellow discs: many, and slow."
zh:
  name: 弹雨
  answer: 从缝隙间穿过。
  look: 黄色圆弹，又多又慢。
  hint:
    task: 用 [move] 从缝隙间穿过
    why: 黄色圆弹：数量多，速度慢。
  rules:
    attacks.rain:
      damage: 伤害，相对于发动者的攻击力
      speed: 速度
      radius: 子弹半宽
      range: 子弹的射程
