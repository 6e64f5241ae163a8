en:
  name: Bell-Ringer
  about: He swings a bell in the Past and rings out shots in the Future. Twice he climbs his rope, where nothing hurts him until his twins have fallen.
  style:
    past: Bell and rope
    future: Peals
  moves:
    toll:
      name: Toll
      answer: It lands on the bar's first beat. Dash through.
    ropeLash:
      name: Rope lash
      answer: "It runs along the floor to both sides: jump it."
    droppedBeat:
      name: Dropped beat
      answer: He lets the first beat go by. Wait, and dash on the second.
    bellDrop:
      name: Falling bell
      answer: He drops it from his rope. Step off its mark, or dash.
    peal:
      name: Peal
      answer: "Three low shots: jump them."
    knell:
      name: Knell
      answer: It goes both ways, too tall to jump. Dash on the bar's first beat.
zh:
  name: 敲钟人
  about: 在过去抡钟，在未来敲出音波。他会两次爬上钟绳；双子不倒，什么也伤不到他。
  style:
    past: 钟与绳
    future: 钟声
  moves:
    toll:
      name: 撞钟
      answer: 落在小节的第一拍。冲刺穿过。
    ropeLash:
      name: 甩绳
      answer: 贴着地面扫向两侧：跳起来。
    droppedBeat:
      name: 漏拍
      answer: 他会放过第一拍。等一等，在第二拍冲刺。
    bellDrop:
      name: 落钟
      answer: 他从钟绳上扔下来。离开落点，或者冲刺。
    peal:
      name: 连响
      answer: 三发低位音波：跳过去。
    knell:
      name: 丧钟
      answer: 朝两侧袭来，高得跳不过。在小节的第一拍冲刺。
  rules:
    enemies.ringer:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 跳跃的速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      bulk: 比爪牙多出的可被击中距离
      knockback: 命中时的击退距离
      nearRange: 逼近时落在离目标多远的地方
      farRange: 后退时落在离目标多远的地方
      ropeHeight: 双子作战时他爬到多高
      dazedBeats: 双子倒下后他眩晕多久
    enemies.ringer.toll:
      damage: 伤害，相对于敲钟人的攻击力
      reach: 从敲钟人中心算起的范围
      height: 高度：低的可以跳过
    enemies.ringer.ropeLash:
      damage: 伤害，相对于敲钟人的攻击力
      reach: 从敲钟人中心算起的范围
      height: 高度：低的可以跳过
    enemies.ringer.droppedBeat:
      damage: 伤害，相对于敲钟人的攻击力
      reach: 从敲钟人中心算起的范围
      height: 高度：低的可以跳过
    enemies.ringer.bellDrop:
      damage: 伤害，相对于敲钟人的攻击力
      reach: 从敲钟人中心算起的范围
      height: 高度：低的可以跳过
    enemies.ringer.peal:
      damage: 伤害，相对于敲钟人的攻击力
      speed: 音波的速度
      height: 高度：低的可以跳过
    enemies.ringer.knell:
      damage: 伤害，相对于敲钟人的攻击力
      speed: 音波的速度
      height: 高度：低的可以跳过
