en:
  name: Magic Abyss
  about: "Run a loop within {{trailBeats}} beats: a {{fieldBeats}}-beat field deals {{damage, percent}} damage per 100 px across."
  preview: Best pulse
zh:
  name: 魔法深渊
  about: 用 {{trailBeats}} 拍长的足迹围成一圈：{{fieldBeats}} 拍内持续伤害圈中敌人，每 100 像素宽造成 {{damage, percent}} 伤害。
  preview: 最大一圈
  rules:
    abilities.magicAbyss:
      trailBeats: 轨迹留存多久
      fieldBeats: 领域持续多久
      pulseBeats: 领域两次脉冲的间隔
      damage: 等面积正方形的边长每 100 像素带来的脉冲伤害，相对于英雄的攻击力
      leastSide: 小于此边长正方形的圈不产生领域
