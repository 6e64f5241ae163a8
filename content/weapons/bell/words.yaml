en:
  name: Bell
  line: Marks enemies. A flip strikes them all.
  about: Its wave leaves a mark on each enemy that it passes, up to {{marks}}. When the phase flips, every mark strikes. Let an anchor go to ring it.
  figures:
    damage: Damage of a wave
    toll: Damage of a mark
    marks: Most marks
    pierces: Passes through
zh:
  name: 钟
  line: 标记敌人，时空翻转时一并引爆。
  about: 声波给经过的每个敌人留下标记，最多 {{marks}} 层。时空翻转时，所有标记一并引爆。放过时间锚即可敲响它。
  figures:
    damage: 声波伤害
    toll: 每层标记伤害
    marks: 标记上限
    pierces: 可穿透
  rules:
    weapons.bell:
      damage: 伤害，相对于一次普通连发
      pierces: 子弹可以穿过的敌人数
      range: 射程，相对于普通枪
      presses: 弹匣可供攻击的次数
      toll: 时空翻转时每层标记的伤害，相对于一次普通连发
      marks: 一个敌人最多可带的标记数
