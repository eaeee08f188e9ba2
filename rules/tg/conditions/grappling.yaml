# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Grappling
aliases: [Grappled]
keywords: [grabbed, held, wrestling, what can I do while grappled, restrained, attack while grappled,
  cast while grappled, being grabbed]
summary: |
  Locked together with a foe, you cannot move freely, defend actively, cast, play or use both hands.
icon: kabaddi
section: Special Conditions
gm_judges: |
  Whether one of you is significantly larger. [[rests on Significantly Larger]]
modifiers:
  - {to: guard, set: passive}
  - {to: movement, times: 0, unless: {using: Move While Grappling}}
  - {to: attacks, times: 0, unless: {property: Light (melee)}, ruling: Brawling Means Light}
uses: [Break a Grapple, Escape a Grapple, Move While Grappling]
text: |
  While you are in a [[Grapple|grapple]]:

  - You cannot use [[Active Defense]], magic, songs, or any weapon or item that takes both hands.
  - You have only what you were wielding when it began, and can neither stow nor draw anything.
  - You can attack only your opponent, and only unarmed or with a "Brawling" weapon, which means a
    [[Light (melee)|Light]] one. [[rests on Brawling Means Light]]
  - You can move only with [[Move While Grappling]].

  A creature that is significantly larger than its opponent ignores all that, and simply lugs the opponent
  about: it adds the other's [[Mass]] to its own, and loses as much Movement. But it cannot attack someone who
  is clinging to it, unless it began the grapple itself. The GM judges who is that much larger.
  [[rests on Significantly Larger]]

  Whoever began the grapple can let go at any time as a free action. The other must [[Break a Grapple|break]]
  it or [[Escape a Grapple|escape]].
examples:
  - title: Locked together
    story: |
      A held {creature.race} has Movement {movement}. Her raised shield is no use, so she defends passively
      with {defense_pool}.
    run: creature
    illustration: yes
    given:
      creature:
        race: Hylian
        virtues: {courage: 2}
        attributes: {physical: 3}
        skills: {shield: 2}
        equipment: [Sword, Iron Shield]
      when: [Grappling]
      guard: shield
    expect: {movement: 0, defense_pool: 3k2}
  - title: No room for a sword
    run: attack
    illustration: yes
    given: {weapon: Sword, when: [Grappling], attack: [6], defense: [2]}
    expect: {attacks: 0}
  - title: A dagger still serves
    run: attack
    illustration: yes
    given: {weapon: Dagger, when: [Grappling], attack: [6], defense: [2]}
    expect: {attacks: 1}
