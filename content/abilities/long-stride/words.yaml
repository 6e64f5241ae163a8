en:
  name: Long Stride
  about: Run straight for {{beats}} beats to build up +{{speed}} speed.
  preview: Top speed
zh:
  name: 大步流星
  about: 直线奔跑 {{beats}} 拍，速度逐渐 +{{speed}}。
  preview: 最高速度
  rules:
    abilities.longStride:
      speed: 长距离直线奔跑获得的速度
      beats: 获得全部速度所需的时间
