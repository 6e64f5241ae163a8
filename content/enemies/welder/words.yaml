en:
  name: Welder
  about: It keeps its distance on one wheel, and welds two Seams through you.
zh:
  name: 焊工
  about: 踩着独轮保持距离，朝你脚下焊出两道焊缝。
