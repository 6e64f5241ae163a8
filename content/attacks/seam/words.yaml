en:
  name: Seam
  answer: Step sideways, and then up or down.
  look: A line through you, across the hall and then along it.
  hint:
    task: Step sideways, and then up or down
    why: A diagonal step answers both lines.
zh:
  name: 焊缝
  answer: 先左右让，再上下让。
  look: 穿过你脚下的直线，先横跨厂房，再顺着厂房。
  hint:
    task: 先左右让，再上下让
    why: 斜着走一步，两条线都能躲开。
  rules:
    attacks.seam: { length: 直线的长度 }
