en:
  name: Double Dash
  about: Dash a second time before the cooldown ends.
  preview: Dashes
zh:
  name: 二段冲刺
  about: 冷却结束前可以再冲刺一次。
  preview: 冲刺次数
