en:
  name: Bloodlust
  about: Each kill gives +{{speed}} speed, up to {{stacks}} stacks. One fades every {{fadeBeats}} beats.
  preview: Top speed
zh:
  name: 嗜血
  about: 每次击杀速度 +{{speed}}，最多 {{stacks}} 层，每 {{fadeBeats}} 拍消退一层。
  preview: 最高速度
  rules:
    abilities.bloodlust:
      speed: 每层增加的速度
      stacks: 最大层数
      fadeBeats: 失去一层的时间
