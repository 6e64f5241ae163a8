en:
  name: Volley
  answer: Step aside as they leave.
  look: Purple darts, aimed at launch.
  hint:
    task: Step aside with [move]
    why: Purple darts fly at where you stood.
zh:
  name: 齐射
  answer: 发射时侧移一步。
  look: 紫色飞镖，发射时瞄准。
  hint:
    task: 用 [move] 侧移一步
    why: 紫色飞镖射向你刚才站的位置。
  rules:
    attacks.volley:
      damage: 伤害，相对于发动者的攻击力
      speed: 速度
      radius: 子弹半宽
      range: 子弹的射程
      darts: 每波的飞镖数
      gapMs: 飞镖之间的间隔
