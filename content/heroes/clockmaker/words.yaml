en:
  name: Clockmaker
  line: Drops a small field of the other era
  about: Carries the harbour's last clock, which winds up energy by itself. Inside its field, strong enemies are weak and weak ones strong.
  actions:
    strike: Three swings of a pendulum. An on-beat hit earns {{energy}} energy.
    anchor: >-
      Holds a time anchor, and earns {{energy}} energy. On any other beat it spends energy to drop a field of the other era,
      which keeps its era through a flip.
  figures:
    cost: Energy for a field
    radius: Field radius
    fieldBeats: Field lasts
    windBeats: One energy every
zh:
  name: 钟表匠
  line: 放下一小片属于另一时代的领域
  about: 背着港口最后一座钟，它会自行积蓄能量。在其领域之内，强敌变弱，弱敌变强。
  actions:
    strike: 挥动钟摆的三段连击。踩准节拍命中可得 {{energy}} 点能量。
    anchor: 定住时间锚，获得 {{energy}} 点能量。在其他节拍上则消耗能量，放下一片另一时代的领域；世界翻转时，领域的时代不变。
  figures:
    cost: 领域消耗的能量
    radius: 领域半径
    fieldBeats: 领域持续
    windBeats: 每点能量的积蓄时间
  rules:
    heroes.clockmaker:
      attack: 攻击力，相对于通常值
      cost: 一片领域消耗的能量
      radius: 领域的半径
      fieldBeats: 领域持续的时间
      windBeats: 自行获得一点能量所需的时间
