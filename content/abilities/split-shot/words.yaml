en:
  name: Split Shot
  about: Each burst adds a shot to either side, worth {{share, percent}} of it.
  preview: Per burst
zh:
  name: 分裂弹
  about: 每轮射击向两侧各加一发，各有该轮 {{share, percent}} 的伤害。
  preview: 每轮射击
  rules:
    abilities.splitShot:
      share: 每发侧弹的伤害，相对于整轮射击
      turn: 侧弹的角度，相对于一整圈
