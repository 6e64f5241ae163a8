en:
  name: Blur
  about: Every 100 px run builds {{shield}} shield, up to {{most, percent}} of max HP.
  preview: Shield
zh:
  name: 残影
  about: 每奔跑 100 像素获得 {{shield}} 点护盾，最多为最大生命的 {{most, percent}}。
  preview: 护盾
  rules:
    abilities.blur:
      shield: 每跑 100 像素获得的护盾
      most: 护盾的上限，相对于最大生命
