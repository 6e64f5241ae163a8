en:
  name: Drummer
  about: It drums a bar, and the next bar's attacks repeat it. Take no blow in that bar, and your answer hurts it wherever it stands.
zh:
  name: 鼓手
  about: 它敲一小节，下一小节的攻击就照着重复。那一小节里不挨打，你的应答就能伤到它，无论它在哪里。
  rules:
    enemies.drummer:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 行走速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 强势攻击的击退距离
      callRange: 此距离内有英雄时才敲鼓
      keepAway: 走到离目标这么远为止
      answer:
        damage: 完美应答对它造成的伤害，相对于英雄的攻击力
        energy: 完美应答获得的能量
