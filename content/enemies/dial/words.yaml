en:
  name: Sundial
  about: "Its Sweeps reach the whole room through any cover, until it is broken."
zh:
  name: 日晷
  about: 它的扫针穿过掩体、扫遍全屋，直到被打碎为止。
