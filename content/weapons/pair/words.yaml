en:
  name: Rifle and blade
  line: A rifle in the Past, a blade in the Future.
  about: In the Past, a long rifle that needs reloading after {{presses}} shots. In the Future, a wide blade that spends nothing, and cuts only on the beat.
  figures:
    damage: Rifle damage
    blade: Blade damage
    reach: Blade reach
    presses: Attacks per magazine
zh:
  name: 枪与刃
  line: 过去是步枪，未来是利刃。
  about: 在过去是长步枪，射出 {{presses}} 发后需要装填。在未来是不耗弹药的宽刃，只有踩拍才能斩出。
  figures:
    damage: 步枪伤害
    blade: 利刃伤害
    reach: 利刃距离
    presses: 每匣攻击次数
  rules:
    weapons.pair:
      damage: 伤害，相对于一次普通连发
      range: 射程，相对于普通枪
      presses: 弹匣可供攻击的次数
      blade: 利刃的伤害，相对于一次普通连发
      reach: 利刃向前斩击的距离
      width: 利刃斩击的宽度
