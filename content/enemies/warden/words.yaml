en:
  name: Warden
  about: Neither strong nor weak. Each stage plays the same six attacks, in a harder cycle than the last.
zh:
  name: 典狱长
  about: 不分强弱。每个阶段都是同样的六种招式，循环一次比一次难。
  rules:
    enemies.warden:
      speed: 速度
      radius: 身体半宽
      height: 身高
      hp: 三个阶段的总生命（单人时）
      attack: 基础攻击力
      knockback: 突进把英雄击退多远
