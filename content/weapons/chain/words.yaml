en:
  name: Chain
  line: Thrown on one beat, back on the next.
  about: Passes through a whole line, and comes back on the following beat to wherever you then stand. Press on that beat to pull it harder, or strike and let it come.
  figures:
    damage: Damage going out
    back: Damage coming back
    presses: Attacks per magazine
zh:
  name: 锁链
  line: 一拍掷出，下一拍收回。
  about: 贯穿一整排敌人，并在下一拍回到你所在之处。在那一拍按下可用力拉回，也可以改为挥击，任它自行收回。
  figures:
    damage: 掷出伤害
    back: 收回伤害
    presses: 每匣攻击次数
  rules:
    weapons.chain:
      damage: 伤害，相对于一次普通连发
      range: 射程，相对于普通枪
      presses: 弹匣可供攻击的次数
      back: 收回时的伤害，相对于一次普通连发
