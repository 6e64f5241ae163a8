en:
  name: Bronze Jack
  role: Twin
  about: A figure from the tower's clock, which follows you from floor to floor. It strikes in every bar while strong, and in every second bar while weak.
  moves:
    hammerFall:
      name: Hammer
      answer: It lands on the bar's first beat. Dash through.
zh:
  name: 青铜偶
  role: 双子
  about: 塔钟上的报时人偶，会一层层追着你。强势时每小节攻击一次，弱势时两小节一次。
  moves:
    hammerFall:
      name: 落锤
      answer: 落在小节的第一拍。冲刺穿过。
  rules:
    enemies.bronzeJack:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 舞步的速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 强势一击的击退距离
      standOff: 站位离目标多远
      reach: 攻击的范围
      blowHeight: 攻击的高度：低的可以跳过
