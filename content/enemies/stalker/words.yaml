en:
  name: Stalker
  about: "An elite: Seekers, Rain, Lunges and a Ring."
zh:
  name: 潜猎者
  about: 精英：追踪弹、弹雨、猛扑和地环。
  rules:
    enemies.stalker:
      speed: 速度
      radius: 身体半宽
      height: 身高
      hp: 第一个房间里的生命（单人时）
      attack: 第一个房间里的基础攻击力
      knockback: 打断时把英雄击退多远
      restBeats: 攻击后的空当，不含强弱带来的部分
      shards: 掉落的碎片数
