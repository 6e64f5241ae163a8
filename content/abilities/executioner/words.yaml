en:
  name: Executioner
  about: A hit kills what it leaves under {{below, percent}} health.
  about_expedition: A hit kills what it leaves under {{below, percent}} health, or ends the Warden's stage.
  preview: HP to take
zh:
  name: 处刑者
  about: 命中后生命低于 {{below, percent}} 的敌人立即死亡。
  about_expedition: 命中后生命低于 {{below, percent}} 的敌人立即死亡；对典狱长则结束当前阶段。
  preview: 需打掉的生命
  rules:
    abilities.executioner:
      below: 命中后生命低于此比例的敌人立即死亡
