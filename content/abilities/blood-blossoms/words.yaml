en:
  name: Blood Blossoms
  about: A flower opens every {{everyBeats}} beats. Reach it within {{lastBeats}} to heal {{heal, percent}} of max HP.
  preview: Heals
zh:
  name: 血之花
  about: 每 {{everyBeats}} 拍开出一朵花，{{lastBeats}} 拍内赶到可回复 {{heal, percent}} 最大生命。
  preview: 回复
  rules:
    abilities.bloodBlossoms:
      everyBeats: 两朵花的间隔
      lastBeats: 花留存多久
      heal: 一朵花回复的生命，相对于最大生命
      distance: 花出现在离英雄最远多远的地方
