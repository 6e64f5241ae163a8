en:
  name: Glass Jack
  role: Twin
  about: The Bronze Jack's partner, from the other era. It vaults over you to stand opposite its twin.
  moves:
    pirouette:
      name: Pirouette
      answer: It sweeps low to both sides on the bar's last beat. Jump it.
zh:
  name: 琉璃偶
  role: 双子
  about: 青铜偶的舞伴，来自另一个时代。它会从你头顶翻过，站到同伴的对面。
  moves:
    pirouette:
      name: 旋舞
      answer: 在小节的最后一拍贴地扫向两侧。跳起来。
  rules:
    enemies.glassJack:
      hp: 生命值（单人时）
      attack: 基础攻击力
      speed: 舞步的速度
      radius: 身体半宽，用于子弹判定
      height: 身高
      knockback: 强势一击的击退距离
      standOff: 站位离目标多远
      reach: 攻击的范围
      blowHeight: 攻击的高度：低的可以跳过
