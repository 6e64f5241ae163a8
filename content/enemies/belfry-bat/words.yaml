en:
  name: Belfry Bat
  role: Flyer
  about: Follows you overhead, drops like a clapper, and lies dazed for a bar.
  moves:
    plummet:
      name: Plummet
      answer: It lands on the bar's first beat. Step out or dash, then strike it on the floor.
zh:
  name: 钟楼蝠
  role: 飞行
  about: 在头顶跟着你，像钟舌一样砸下来，然后晕上一小节。
  moves:
    plummet:
      name: 坠击
      answer: 落在小节的第一拍。走开或冲刺，再趁它落地时攻击。
  rules:
    enemies.belfryBat:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 飞行速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 强势一击的击退距离
      altitude: 飞行高度
      reach: 坠击的半径
      dazedBeats: 坠击后在地上躺多久
