en:
  name: Second Pulse
  about: Above {{fullAbove, percent}} health, +{{shots}} shots a burst for each point of regeneration.
  preview: Fire rate
zh:
  name: 第二脉搏
  about: 生命高于 {{fullAbove, percent}} 时，每点再生使每轮射击 +{{shots}} 发。
  preview: 射速
  rules:
    abilities.secondPulse:
      shots: 满血时，每点每秒回复增加的每轮发数
      fullAbove: 生命高于此比例即算满血
