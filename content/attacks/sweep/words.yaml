en:
  name: Sweep
  answer: Step in behind the hand.
  look: A line that turns a step on each beat, like a clock's hand.
  hint:
    task: Step in behind the hand
    why: Cover does not stop it. Where it has just struck is safe.
zh:
  name: 扫针
  answer: 绕到指针刚扫过的地方。
  look: 像钟表指针一样每拍转一格的直线。
  hint:
    task: 绕到指针刚扫过的地方
    why: 掩体挡不住它。刚打过的地方是安全的。
