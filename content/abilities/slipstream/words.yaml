en:
  name: Slipstream
  about: While you move, +{{shots}} shots a burst for every 100 speed.
  preview: Fire rate
zh:
  name: 尾流
  about: 移动时，每 100 点速度使每轮射击 +{{shots}} 发。
  preview: 射速
  rules:
    abilities.slipstream:
      shots: 移动时，每 100 像素/秒的速度增加的每轮发数
