en:
  name: Comber
  about: "Slow and sturdy. It advances behind Curtains, and stamps out Rings that pass below a ledge."
zh:
  name: 梳浪蟹
  about: 又慢又硬。躲在帘幕后推进，还会踏出从高台下方掠过的地环。
