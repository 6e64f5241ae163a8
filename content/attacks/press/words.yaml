en:
  name: Press
  answer: Cross just after it lands, or dash on its beat.
  look: A weight that drops on its bed, always on the same beats.
  hint:
    task: Cross just after it lands, or dash with [dash]
    why: A press keeps to its beat, and crushes enemies too.
zh:
  name: 锻压机
  answer: 等它落下后立刻通过，或踩着它的节拍冲刺。
  look: 总在固定节拍砸向砧台的重锤。
  hint:
    task: 等它落下后立刻通过，或按 [dash] 冲刺
    why: 锻压机严守节拍，也会砸扁敌人。
  rules:
    attacks.press:
      damage: 对英雄的伤害
      enemyDamage: 对敌人的伤害（若会伤及敌人）
      height: 高出所在地面的高度
      knockback: 把英雄击退多远。为 0 时不打断
