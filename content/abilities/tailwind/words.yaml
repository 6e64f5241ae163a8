en:
  name: Tailwind
  about: A perfect reload gives +{{speed}} speed for {{beats}} beats.
  preview: Top speed
zh:
  name: 顺风
  about: 完美装填后速度 +{{speed}}，持续 {{beats}} 拍。
  preview: 最高速度
  rules:
    abilities.tailwind:
      speed: 完美装填后增加的速度
      beats: 持续多久
