en:
  name: Harpoon
  line: Hold for a beat, let go on the next.
  about: Hold Shoot down on one beat and let go on the next. The throw passes through {{pierces}} enemies. A stun loses it.
  figures:
    damage: Damage
    early: If let go early
    pierces: Passes through
    presses: Attacks per magazine
zh:
  name: 鱼叉
  line: 按住一拍，下一拍松开。
  about: 在一拍上按住射击，在下一拍松开。鱼叉可穿过 {{pierces}} 个敌人。被打断则蓄力作废。
  figures:
    damage: 伤害
    early: 提前松开
    pierces: 可穿透
    presses: 每匣攻击次数
  rules:
    weapons.harpoon:
      damage: 伤害，相对于一次普通连发
      pierces: 子弹可以穿过的敌人数
      range: 射程，相对于普通枪
      presses: 弹匣可供攻击的次数
      early: 未蓄满就松开时剩余的伤害比例
