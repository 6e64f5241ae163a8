en:
  name: Jettison
  about: +{{speed}} speed for every 100 HP that you are missing.
  preview: At half HP
zh:
  name: 抛载
  about: 每损失 100 点生命，速度 +{{speed}}。
  preview: 半血速度
  rules:
    abilities.jettison:
      speed: 每缺失 100 生命增加的速度
