# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Guard and Attack
keywords: [attack after a block, shield counter]
summary: |
  After a successful shield defense, strike back at once.
section: Shield Techniques
group: Shield
type: active
action: immediate
xp: 6
half_price_for: Hylian
requires: [Melee 3, Shield 3]
check: none
effects:
  - allows: Attack
    of: self
    after: being missed
    if: {guard: shield}
    ruling: What Counts as a Successful Defense
uses: [Shield Defense, Turns and Actions]
text: |
  When your [[Shield Defense|shield defense]] stops an attack completely, you may spend your immediate action
  to [[action:Attack]] right back. [[rests on What Counts as a Successful Defense]]

  A [[Hylian]] pays half price.
examples:
  - title: Block and answer
    story: |
      The knight's shield leaves the {weapon} with {successes} successes, so she may {follow_up} at once.
    run: attack
    illustration: yes
    given:
      defender:
        virtues: {courage: 2}
        attributes: {physical: 2}
        skills: {shield: 3}
        techniques: [Guard and Attack]
        equipment: [Iron Shield]
      guard: shield
      weapon: Axe
      attack: [5, 4, 2]
      defense: [6, 4, 3]
    expect: {successes: 0, follow_up: [Attack]}
  - title: Nothing from a passive defense
    run: attack
    illustration: yes
    given:
      defender: {techniques: [Guard and Attack]}
      weapon: Axe
      attack: [2]
      defense: [5]
    expect: {follow_up: none}
