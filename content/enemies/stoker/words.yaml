en:
  name: Stoker
  about: It lobs Slag over any cover, and swings its shovel up close. It never looks out for a press.
zh:
  name: 司炉
  about: 越过掩体抛掷炉渣，近身时挥铲。它从不留意锻压机。
