en:
  name: Founder
  about: He casts stolen beats into Links. He is weak in the Future, so at each stage he builds engines to guard it.
zh:
  name: 铸师
  about: 他把偷来的节拍铸成链环。他在未来处于弱势，所以每个阶段都会造出机炉来守住未来。
