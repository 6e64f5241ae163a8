en:
  name: Flyer
  about: It crosses cover and fires Volleys. Shoot it, Slam it, or jump and strike.
zh:
  name: 飞袭者
  about: 能飞越掩体，发动齐射。可以射击、重击，或跳起来攻击。
  rules:
    enemies.flyer:
      speed: 速度
      radius: 身体半宽
      height: 身高
      hp: 第一个房间里的生命（单人时）
      attack: 第一个房间里的基础攻击力
      knockback: 打断时把英雄击退多远
      restBeats: 攻击后的空当，不含强弱带来的部分
      shards: 掉落的碎片数
      altitude: 飞行高度。高过挥击的范围时，只有跳跃、重击或射击能打到它
