en:
  name: Hound
  about: Slow. It spits Rain from afar, Swipes up close, and leaves long openings.
zh:
  name: 猎犬
  about: 行动迟缓。远处吐出弹雨，近身挥爪，破绽很大。
  rules:
    enemies.hound:
      speed: 速度
      radius: 身体半宽
      height: 身高
      hp: 第一个房间里的生命（单人时）
      attack: 第一个房间里的基础攻击力
      knockback: 打断时把英雄击退多远
      restBeats: 攻击后的空当，不含强弱带来的部分
      shards: 掉落的碎片数
