en:
  name: Cutter
  answer: Cross between its flashes, or dash.
  look: A beam between two posts.
  hint:
    task: Cross between its flashes, or dash with [dash]
    why: It is too high to jump.
zh:
  name: 切割光束
  answer: 趁两次闪光之间通过，或者冲刺。
  look: 两根立柱之间的光束。
  hint:
    task: 趁两次闪光之间通过，或按 [dash] 冲刺
    why: 它太高了，跳不过去。
