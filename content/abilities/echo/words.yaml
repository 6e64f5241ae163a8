en:
  name: Echo
  about: A Perfect attack repeats {{delayBeats}} beats later, for {{share, percent}} of its damage.
  preview: Per burst
zh:
  name: 回响
  about: 完美攻击在 {{delayBeats}} 拍后重现，造成其 {{share, percent}} 的伤害。
  preview: 每轮射击
  rules:
    abilities.echo:
      delayBeats: 完美攻击多久之后重现
      share: 回响的伤害，相对于原攻击
