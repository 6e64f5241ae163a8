en:
  name: Fury
  about: Every {{perStack}} damage taken gives +{{speed}} speed, up to {{stacks}} stacks. One fades every {{fadeBeats}} beats.
  preview: Top speed
zh:
  name: 狂怒
  about: 每承受 {{perStack}} 点伤害速度 +{{speed}}，最多 {{stacks}} 层，每 {{fadeBeats}} 拍消退一层。
  preview: 最高速度
  rules:
    abilities.fury:
      speed: 每层增加的速度
      stacks: 最大层数
      fadeBeats: 失去一层的时间
      perStack: 每层需要承受的伤害
