en:
  name: Orrery
  about: Neither strong nor weak. It holds the moon still, and each stage leaves you less of the floor. In the third it hits harder.
zh:
  name: 浑天仪
  about: 不分强弱。它把月亮定在原处，每过一个阶段，留给你的立足之地就更少，第三阶段下手更重。
  rules:
    enemies.orrery:
      hp: 三个阶段的总生命（单人时）
      attack: 基础攻击力
      knockback: 扫针把英雄击退多远
