en:
  name: Recoil Drive
  about: Firing on the run drives you on {{thrust}} px times your damage, up to {{most}}.
  preview: Thrust
zh:
  name: 后坐推进
  about: 奔跑中射击会向前推进 {{thrust}} 像素乘以伤害倍率，最多 {{most}}。
  preview: 推进
  rules:
    abilities.recoilDrive:
      thrust: 一轮射击把奔跑的英雄推进多远，乘以伤害倍数
      most: 最远的推进
