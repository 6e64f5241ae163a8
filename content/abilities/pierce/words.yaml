en:
  name: Pierce
  about: Your shots pass through enemies, and hit {{enemies}} more.
  preview: Targets
zh:
  name: 穿透
  about: 子弹穿过敌人，可多命中 {{enemies}} 个。
  preview: 目标数
  rules:
    abilities.pierce:
      enemies: 子弹可以多穿过的敌人数
