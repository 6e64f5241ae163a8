en:
  name: Wide Arc
  about: Strikes hit all round, with {{reach, percent}} reach and +{{damage, percent}} damage.
  preview: Strike
zh:
  name: 横扫
  about: 攻击打向四周，范围变为 {{reach, percent}}，伤害 +{{damage, percent}}。
  preview: 攻击
  rules:
    abilities.wideArc:
      reach: 攻击的范围，相对于平常
      damage: 攻击增加的伤害
