en:
  name: Mortar
  line: Every shell lands on the next downbeat.
  about: All the shells of a bar land together on the next downbeat, on the enemy that you aimed at last. Each one widens the blast.
  figures:
    damage: Damage of a shell
    radius: Blast
    growth: Added by each shell
    presses: Attacks per magazine
zh:
  name: 臼炮
  line: 所有炮弹落在下一个强拍。
  about: 一小节内射出的炮弹在下一个强拍一同落向你最后瞄准的敌人。每多一发，爆炸范围就更大。
  figures:
    damage: 每发伤害
    radius: 爆炸半径
    growth: 每发增加
    presses: 每匣攻击次数
  rules:
    weapons.mortar:
      damage: 伤害，相对于一次普通连发
      range: 射程，相对于普通枪
      presses: 弹匣可供攻击的次数
      radius: 单发炮弹的爆炸半径
      growth: 同一小节内每多一发炮弹增加的半径
