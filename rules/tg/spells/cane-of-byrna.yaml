# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Cane of Byrna
keywords: [force field, protective bubble, invincible, shield my allies, damage aura, staff of byrna,
  blue cane]
summary: |
  A field keeps you and adjacent allies from all harm, and deals {damage} hearts a round to foes that touch
  it.
flavor: |
  A single spark circles you, patient as a sheepdog.
section: Advanced Magic
tier: advanced
category: defense
virtue: Wisdom
action: single
mp: 10
duration: sustained
range: 1
radius: 1
area: |
  {radius} meters around you
check: unopposed
difficulty: 5(2)
damage: 1
damage_dealt: per round
gm_judges: |
  Which allies are inside the field, and which foes touch it.
effects:
  - {of: self, modifiers: [{to: damage taken, set: 0}]}
uses: [Casting Spells, Sustained Spells, Spells Against Armor and Shields]
text: |
  While you [[Sustained Spells|sustain]] the spell, a force field reaches {radius} meters around your space.
  Nothing can harm you or an ally inside it.

  An enemy takes {damage} hearts in every round that it touches the field. It touches the field by being
  inside, or by trying a melee attack on someone who is; merely standing next to it is safe. Foes can see the
  dim, sparkling globe, but may not guess what it does.
examples:
  - title: A Darknut swings anyway
    story: |
      The caster passes {entry.difficulty}. Plate is no help to the knight that strikes the field, and it
      loses {damage} hearts that round.
    run: cast
    illustration: yes
    given:
      pool: 6k5
      dice: [6, 5, 3, 2, 2, 1]
      armor: Darknut Full Plate
    expect:
      passed: yes
      damage: 1
  - title: Safe inside
    run: attack
    illustration: yes
    given: {weapon: Great Sword, defender_when: [Cane of Byrna], attack: [6], defense: [2]}
    expect: {damage: 0}
