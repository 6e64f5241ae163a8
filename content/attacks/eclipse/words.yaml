en:
  name: Eclipse
  answer: Stand still, and then leave.
  look: A circle of discs round you, and then one in the middle.
  hint:
    task: Stand still, and then leave
    why: The circle strikes first. Where you stood strikes next.
zh:
  name: 月蚀
  answer: 先站定，再离开。
  look: 先是围住你的一圈圆盘，然后是正中的一个。
  hint:
    task: 先站定，再离开
    why: 外圈先落下，接着是你脚下。
  rules:
    attacks.eclipse: { orbit: 外圈圆盘离英雄多远, outer: 外圈圆盘的半径, inner: 正中圆盘的半径 }
