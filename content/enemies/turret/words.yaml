en:
  name: Turret
  about: It stands in its room from the start, and fires a Beam.
zh:
  name: 炮塔
  about: 一开始就立在房间里，发射光束。
  rules:
    enemies.turret:
      speed: 速度
      radius: 身体半宽
      height: 身高
      hp: 第一个房间里的生命（单人时）
      attack: 第一个房间里的基础攻击力
      knockback: 打断时把英雄击退多远
      restBeats: 攻击后的空当，不含强弱带来的部分
      shards: 掉落的碎片数
