# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Downed
aliases: [Unconscious, Knocked Out]
keywords: [ko, out of hearts, incapacitated, fainted, can I act while down, hit while unconscious, passed out,
  what happens when I am knocked out, down]
summary: |
  At no hearts you are prone, helpless and unaware, and damage from a direct attack kills you.
icon: heart-broken
section: Special Conditions
modifiers:
  - {to: actions, times: 0}
  - {to: damage taken, set: 0, if: {attack: indirect}}
  - {to: healing received, times: 0, if: {attack: spell}}
effects:
  - {kills: yes, of: self, after: being hurt}
includes: [Helpless, Prone]
uses: [Death and Dying, Revival, Helpless]
text: |
  You have no hearts left. You fall [[Prone]] at once, are [[Helpless]] and notice nothing around you. You
  take no actions, free ones included.

  Indirect attacks, such as area spells, do you no damage. Any damage from a direct attack
  [[Death and Dying|kills you]]. Only [[Revival|a few things]] can bring you back.

  This mostly happens to player characters. But when you take a foe's last heart, you may choose to down it
  and not kill it.
examples:
  - title: The finishing blow
    story: |
      The fallen hero is helpless, so even a poor roll with a {weapon} deals {damage} hearts. Any direct
      damage kills him.
    run: attack
    illustration: yes
    given: {weapon: Dagger, conditions: [Downed], attack: [2], defense: [6]}
    expect: {damage: 1/4, dies: yes}
  - title: An area spell passes him by
    run: group-check
    illustration: yes
    given: {effect: Din's Fire, conditions: [Downed], pool: 3k3, dice: [6, 5, 4], defense: [6]}
    expect: {damage: 0, dies: no}
  - title: A healing spell does nothing
    run: cast
    illustration: yes
    given: {spell: Heal, conditions: [Downed], pool: 2k2, dice: [6, 5]}
    expect: {successes: 2, healing: 0}
  - title: His turn comes round
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Downed]
    expect: {actions: 0}
