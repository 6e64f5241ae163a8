en:
  name: Swinging bell
  answer: Cross just after it swings, or dash through on the beat.
  look: A great bell that turns full circle, and sweeps the floor.
zh:
  name: 摆钟
  answer: 等它刚摆过再走，或踩着节拍冲刺穿过。
  look: 一口转满整圈、扫过地面的大钟。
  rules:
    attacks.swingingBell:
      damage: 对英雄的伤害
      enemyDamage: 对敌人的伤害（如果它会伤到敌人）
      height: 离所在地面的高度
      windUpBeats: 落点提前标出多久
      knockback: 把英雄撞出多远。为 0 时不打断
