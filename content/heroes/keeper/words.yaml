en:
  name: Keeper
  line: Slow and sturdy. Parries on the beat
  about: Kept the harbour light, and now carries its door. Allies close behind that shield take less damage.
  actions:
    strike: Three swings of a lantern. An on-beat hit earns {{energy}} energy.
    dash: >-
      A parry, in which nothing can hit you. On the beat it returns a shot, or hurts the maker of a blow and staggers any
      but a boss. In the air it is a full dash. Ready again in {{beats}} beats.
  figures:
    parryMs: Shield stays up
    damage: Parry damage
    staggerBeats: Stagger
    shelterRange: Guards allies within
    shelterDamage: Damage to a guarded ally
zh:
  name: 守灯人
  line: 缓慢而坚韧，踩准节拍招架
  about: 曾看守港口的灯塔，如今以塔门为盾。紧跟在盾后的队友受到的伤害更少。
  actions:
    strike: 挥动提灯的三段连击。踩准节拍命中可得 {{energy}} 点能量。
    dash: 举盾招架，期间不会受伤。踩准节拍可弹回子弹，或反伤近战的敌人并使其失衡（首领不会失衡）。在空中则是完整的冲刺。冷却 {{beats}} 拍。
  figures:
    parryMs: 举盾时间
    damage: 招架伤害
    staggerBeats: 失衡时间
    shelterRange: 掩护范围
    shelterDamage: 受掩护队友所受伤害
  rules:
    heroes.keeper:
      hp: 生命值，相对于通常值
      swing: 打击与重击的伤害，相对于通常值
      speed: 奔跑速度，相对于通常值
      step: 招架时踏出的距离，相对于冲刺。在空中为完整的冲刺
      parryMs: 举盾的时长
      damage: 招架对攻击者的伤害，相对于英雄的攻击力
      staggerBeats: 近战被招架的敌人失去的拍数，首领除外
      energy: 一次招架获得的能量
      shelterRange: 队友在盾后多远仍受掩护
      shelterDamage: 受掩护的队友所受的伤害
