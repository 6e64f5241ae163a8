en:
  name: Scattergun
  line: Fires on one and three. Pump between.
  about: Fires a fan of {{pellets}} pellets on the first and third beats of the bar. A press on a beat between pumps it, for a harder fan.
  figures:
    damage: Damage
    pumped: Added by a pump
    pellets: Pellets
    presses: Attacks per magazine
zh:
  name: 霰弹枪
  line: 一、三拍开火，其间上膛。
  about: 在每小节的第一、三拍射出 {{pellets}} 颗霰弹。在其间的拍上按下可上膛，使下一发更强。
  figures:
    damage: 伤害
    pumped: 上膛加成
    pellets: 弹丸数
    presses: 每匣攻击次数
  rules:
    weapons.scattergun:
      damage: 伤害，相对于一次普通连发
      range: 射程，相对于普通枪
      presses: 弹匣可供攻击的次数
      pumped: 踩拍上膛后增加的伤害
      pellets: 每发的弹丸数
      spread: 扇面的宽度，相对于一整圈
