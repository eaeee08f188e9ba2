# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Double Action
keywords: [tower shield, shield needs total defense]
summary: |
  The shield helps only when you spend your whole turn on Total Defense.
section: Additional Possible Armor/Shield Qualities
applies_to: shield
modifiers:
  - {to: guard, set: unskilled, if: {guard: shield}, unless: {you: in total defense}}
uses: [Total Defense]
text: |
  It is less a shield than a wall to crouch behind. It does nothing for you unless you spend both of your
  turn's actions on [[Total Defense]].
examples:
  - title: Behind the wall
    story: |
      In [[Total Defense]], the {shield} counts in full. An {weapon} scores {successes} successes on its
      bearer, and deals only {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Axe
      shield: Biggoron Shield
      defender_when: [in total defense]
      attack: [6, 5]
      defense: [4, 3]
    expect: {successes: 2, damage: 3/4}
  - title: With a single action, the defense is unskilled
    run: creature
    illustration: yes
    given:
      creature: {attributes: {physical: 3}, skills: {shield: 2}, equipment: [Sword, Biggoron Shield]}
      guard: shield
    expect: {defense_pool: 4k1}
  - title: In Total Defense, the Shield skill counts
    run: creature
    illustration: yes
    given:
      creature: {attributes: {physical: 3}, skills: {shield: 2}, equipment: [Sword, Biggoron Shield]}
      when: [in total defense]
      guard: shield
    expect: {defense_pool: 5k2}
  - title: A dodge is unhindered
    run: creature
    illustration: yes
    given:
      creature: {skills: {acrobatics: 2}, equipment: [Biggoron Shield]}
      guard: acrobatics
    expect: {defense_pool: 2k2}
