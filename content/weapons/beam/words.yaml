en:
  name: Beam
  line: Grows with each unbroken beat.
  about: Hits a whole line at once, and grows for {{levels}} beats in a row. A gap or a Miss puts it out. A dash or the marked reload does not.
  figures:
    first: First beat
    full: Fully grown
    levels: Beats to grow
    presses: Attacks per magazine
zh:
  name: 光束
  line: 每连上一拍就更强。
  about: 瞬间命中一整排敌人，连续 {{levels}} 拍内不断增强。断拍或失误会使它熄灭，冲刺和标记拍装填则不会。
  figures:
    first: 第一拍伤害
    full: 最强伤害
    levels: 增强拍数
    presses: 每匣攻击次数
  rules:
    weapons.beam:
      range: 射程，相对于普通枪
      presses: 弹匣可供攻击的次数
      first: 第一拍的伤害，相对于一次普通连发
      full: 完全增强后的伤害，相对于一次普通连发
      levels: 完全增强所需的连续拍数
      width: 完全增强后的宽度
