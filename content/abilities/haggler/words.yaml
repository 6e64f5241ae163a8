en:
  name: Haggler
  about: Everything costs {{discount, percent}} less.
  preview: Next upgrade
zh:
  name: 砍价
  about: 所有价格降低 {{discount, percent}}。
  preview: 下次升级
  rules:
    abilities.haggler:
      discount: 所有价格的减免
