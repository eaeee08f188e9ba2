# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Hidden
keywords: [unseen, undetected, attack from stealth, surprise attack bonus, concealed, bonus for being unseen,
  attack an unaware enemy]
summary: |
  A foe cannot see or hear you, gets no benefit from active defense against you, and defends
  at {defense_penalty}.
icon: eye-off
section: Skill List
circumstance: hidden
modifiers:
  - {to: guard, of: foe, set: passive}
  - {to: defense pool, of: foe, add: -2k2, as: defense_penalty}
uses: [Hiding, Defending]
text: |
  You become hidden from a foe by [[Hiding]]. It can neither see nor hear you and does not
  know just where you are, though it may have a rough idea if it watched you head for cover.

  When you attack, it gets nothing from an [[Active Defense]], and defends at {defense_penalty}. Some
  techniques, such as [[Sneak Attack]], work only while you are hidden.

  The original gives these rules under [[Stealth]], and not in its list of conditions. It does
  not say whether an attack always reveals you, or how a foe may attack someone whom it cannot find.
examples:
  - title: An unseen blade
    story: |
      The guard has his shield up, but against a hidden attacker he has only a weakened passive defense of
      {defense_pool}. The {weapon} scores {successes} successes, for {damage} hearts.
    run: attack
    illustration: yes
    given:
      defender:
        virtues: {courage: 3}
        attributes: {physical: 4}
        skills: {shield: 2}
        equipment: [Sword, Iron Shield]
      guard: shield
      weapon: Rapier
      when: [hidden]
      attack: [6, 4, 2]
      defense: [5]
    expect: {defense_pool: 2k1, successes: 3, damage: 1 1/2}
