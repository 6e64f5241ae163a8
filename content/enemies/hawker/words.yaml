en:
  name: Hawker
  role: Thrower
  about: Lobs firecrackers over canals and roofs. It throws in every bar while strong, and in every other bar while weak.
  moves:
    cracker:
      name: Firecracker
      answer: Step out of its mark, or dash on the downbeat.
zh:
  name: 爆竹贩
  role: 投掷
  about: 隔着运河和屋顶抛来爆竹。强势时每小节扔一次，弱势时隔一小节扔一次。
  moves:
    cracker:
      name: 爆竹
      answer: 走出标记，或在每小节第一拍冲刺。
  rules:
    enemies.hawker:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 行走速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 强势爆炸的击退距离
      throwRange: 向此距离以内的英雄投掷
      keepAway: 每次爆炸后，英雄在此距离以内则后退一拍
      fuseBeats: 爆竹落点的标记时长
      burstRadius: 爆炸的半径
