en:
  name: Barrier
  about: Absorbs one whole hit, then recharges for {{everyBeats}} beats.
  preview: Hits absorbed
zh:
  name: 屏障
  about: 完全吸收一次攻击，随后充能 {{everyBeats}} 拍。
  preview: 吸收次数
  rules:
    abilities.barrier:
      everyBeats: 吸收一击后的充能时间
