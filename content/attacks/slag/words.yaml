en:
  name: Slag
  answer: Turn aside from the circle.
  look: A glowing lump, lobbed over cover.
  hint:
    task: Turn aside from the circle
    why: Cover does not stop it, and it leads a straight run.
zh:
  name: 炉渣
  answer: 转向，离开圆圈。
  look: 越过掩体抛来的炽热渣块。
  hint:
    task: 转向，离开圆圈
    why: 掩体挡不住它，它还会预判直线奔跑。
  rules:
    attacks.slag: { radius: 溅射半径 }
