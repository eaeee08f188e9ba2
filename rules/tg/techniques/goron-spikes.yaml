# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Goron Spikes
keywords: [spiked roll, spiky ball]
summary: |
  Grow magic spikes while curled, for a roll that deals {damage} heart a success.
  [[rests on Spikes While Curled]]
section: Racial Techniques
group: Racial
type: active
action: double
xp: 3
mp: 2
mp_per: turn
requires: [Goron]
check: none
duration: sustained
effects:
  - of: self
    modifiers:
      - {to: increment, set: 1/2, if: {using: Goron Roll}, as: damage, ruling: Spikes While Curled}
uses: [Goron, Shove]
text: |
  Spend a turn curled up to grow magic spikes. With them, your [[Goron Roll]] deals {damage} heart for each
  success. [[rests on Spikes While Curled]] Pay {mp} MP for every turn that they last. Uncurl or come to a
  stop, and you must spend another turn to grow them back.
examples:
  - title: A spiked boulder
    story: |
      A spiked {attacker.race} rolls into a {target} and scores {successes} successes, for {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker: {race: Goron, virtues: {power: 3}, attributes: {physical: 3}, techniques: [Goron Spikes]}
      target: Bokoblin
      using: [Goron Roll]
      when: [Goron Curl, Goron Spikes]
      attack: [6, 5, 2, 1]
      defense: [5, 3, 3, 2]
    expect: {increment: 1/2, successes: 2, damage: 1}
  - title: Only the roll gains
    run: attack
    illustration: yes
    given: {weapon: Brawl, when: [Goron Spikes], attack: [6], defense: [2]}
    expect: {increment: 1/4}
