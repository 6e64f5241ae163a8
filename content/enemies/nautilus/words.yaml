en:
  name: Nautilus
  about: Each turn of its key winds the tempo up. Break it before the song runs away from you.
  moves:
    pearls:
      name: Pearls
      answer: "They fly low: jump them."
    ink:
      name: Ink
      answer: "It is too tall to jump: dash through."
zh:
  name: 鹦鹉螺
  about: 发条每转一次，速度就加快一些。趁还跟得上，赶快打碎它。
  moves:
    pearls:
      name: 珍珠弹
      answer: 飞得很低：跳过去。
    ink:
      name: 墨幕
      answer: 太高，跳不过去：冲刺穿过。
  rules:
    enemies.nautilus:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 逼近到射程内的速度
      radius: 身体半宽
      height: 身高
      knockback: 打断时把英雄击退多远
      range: 它会攻击此距离内的英雄
      shotSpeed: 子弹速度
      windBpm: 每次上发条增加的 BPM（仅限可变速的关卡）
      mostBpm: 达到此 BPM 后不再上发条
