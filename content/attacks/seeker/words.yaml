en:
  name: Seeker
  answer: Dash through, then keep running.
  look: Red stars that home.
  hint:
    task: Dash through with [dash], then keep running
    why: Red stars home until they burn out.
zh:
  name: 追踪弹
  answer: 冲刺穿过，再继续跑。
  look: 会追踪的红色星弹。
  hint:
    task: 按 [dash] 冲刺穿过，再继续跑
    why: 红色星弹会一直追踪，直到燃尽。
  rules:
    attacks.seeker:
      damage: 伤害，相对于发动者的攻击力
      speed: 速度
      radius: 子弹半宽
      turnRate: 每秒最多能转多少圈
      beats: 追踪的时长
