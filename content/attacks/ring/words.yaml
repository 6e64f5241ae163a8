en:
  name: Ring
  answer: "Jump it: cover is no help."
  look: A red ring on the ground.
  hint:
    task: Jump it with [jump]
    why: A red ring fills the room, and passes under cover.
zh:
  name: 地环
  answer: 跳过去，掩体挡不住。
  look: 贴地的红色圆环。
  hint:
    task: 按 [jump] 跳过去
    why: 红色地环会扫过全场，掩体也挡不住。
  rules:
    attacks.ring:
      damage: 伤害，相对于发动者的攻击力
      speed: 速度
      halfWidth: 厚度的一半
      height: 高度：可以跳过
