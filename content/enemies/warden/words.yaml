en:
  name: Warden
  about: Neither strong nor weak. Each stage plays the same six attacks, harder and more often than the last.
zh:
  name: 典狱长
  about: 不分强弱。每个阶段都是同样的六种招式，一次比一次更重、更密。
  rules:
    enemies.warden:
      speed: 速度
      radius: 身体半宽
      height: 身高
      hp: 三个阶段的总生命（单人时）
      shards: 掉落的碎片数
      attackPerStage: 第一阶段之后，每个阶段增加的攻击力
      attack: 基础攻击力
      knockback: 突进把英雄击退多远
