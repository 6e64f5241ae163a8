en:
  name: Warden
  about: Neither strong nor weak. Each stage plays the same six attacks, in a harder cycle than the last. In the third it hits far harder.
zh:
  name: 典狱长
  about: 不分强弱。每个阶段都是同样的六种招式，循环一次比一次难，第三阶段下手重得多。
  rules:
    enemies.warden:
      speed: 速度
      radius: 身体半宽
      height: 身高
      hp: 三个阶段的总生命（单人时）
      shards: 掉落的碎片数
      lastStageAttack: 最后一个阶段的攻击力，相对于基础攻击力
      attack: 基础攻击力
      knockback: 突进把英雄击退多远
