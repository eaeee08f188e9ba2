# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Recover
aliases: [Recovery Action]
keywords: [heavy weapon recovery, swing again, attack twice with a heavy weapon,
  can I move after a heavy attack, cooldown after a big swing, why can't I attack again, after a hammer swing]
summary: |
  After a Heavy attack, spend an action before you move or use that weapon again.
section: Actions in Combat
action: single
check: none
effects:
  - {ends: unrecovered, of: self}
uses: [Turns and Actions]
text: |
  Once you attack with a [[skill:Heavy|Heavy]] weapon, you can neither move nor use it again until you take
  this action. You may do other things meanwhile, such as drop the weapon or [[Brawl|strike unarmed]].
examples:
  - title: Hefting the hammer
    story: |
      A swing has left you {ended}. This action ends that, so you can move or swing again.
    run: use
    illustration: yes
    given: {using: [Recover], when: [unrecovered]}
    expect: {ended: [unrecovered]}
