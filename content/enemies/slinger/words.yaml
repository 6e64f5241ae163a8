en:
  name: Slinger
  about: "Backs away as you close, and slings Comets that come back."
zh:
  name: 投星猿
  about: 你一靠近它就后退，掷出会折返的彗星。
