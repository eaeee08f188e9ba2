# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Biggoron Shield
keywords: [tower shield, biggest shield, goron shield, giant shield]
summary: |
  A shield that takes {reduction} hearts off an attack that you actively defend against, but only in Total
  Defense.
section: Shield/Courage
class: shield
reduction: 3/4
qualities: [Double Action]
uses: [Shield Defense, Damage Reduction, Double Action]
text: |
  It counts only when you use [[Shield Defense]], rolling [[skill:Shield]] with [[Courage]].

  It has the [[Double Action]] quality, so it helps only during [[Total Defense]].
examples:
  - title: Blocking a blow
    story: |
      In Total Defense, a {weapon}'s single success costs the shield's bearer only {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Great Sword
      shield: Biggoron Shield
      defender_when: [in total defense]
      attack: [6, 2]
      defense: [4, 3]
    expect: {damage: 3/4}
