en:
  name: Burst gun
  about: Overheats after {{magazine}} shots. The marked beat reloads at once.
zh:
  name: 连发枪
  about: 射出 {{magazine}} 发后过热。在标记的一拍可立即装填。
