# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Ice Arrow
aliases: [Ice Arrows]
keywords: [freezing arrow, cold arrow, enchant an arrow, magic arrow]
summary: |
  Adds {damage} hearts of ice to one arrow's damage increment, and slows or freezes what it hits.
flavor: |
  It leaves a thin line of snow hanging in the air behind it.
section: Advanced Magic
tier: advanced
category: enchantment
element: ice
virtue: Power
action: single
mp: 2
duration: 1 round
range: touch
target: one arrow or crossbow bolt
check: unopposed
difficulty: 2(3)
effects:
  - modifiers:
      - to: increment
        add: 1/4
        type: ice
        if: {weapon: [Bow, Crossbow]}
        as: damage
        ruling: Magic Arrows and Armor
    riders:
      - modifiers:
          - {to: movement, add: -1, per: success, as: movement_loss}
        duration: 1 round
        if: {weapon: [Bow, Crossbow]}
        as: chill_time
      - {condition: Frozen, duration: 1 round, slowed_below: 1/2, if: {weapon: [Bow, Crossbow]}, as: freeze}
      - {ends: Ice Arrow, of: self, after: any roll, if: {weapon: [Bow, Crossbow]}}
uses: [Casting Spells, Attacks and Damage, Frozen]
text: |
  Rime an arrow or bolt with frost, raising its [[Attacks and Damage|damage increment]] by {damage} hearts of
  ice. Armor still counts against the shot. [[rests on Magic Arrows and Armor]] Each success of the shot also
  takes {-movement_loss} off the target's Movement for {chill_time}. A target left with under
  {freeze_slowed_below} of its base Movement is [[Frozen]] for {freeze_duration}.

  If the missile is already loaded in your own weapon, you may shoot as part of the casting. If not, the frost
  lasts until your next turn starts.
examples:
  - title: Half speed is not enough
    story: |
      The shot scores {successes} successes for {damage} hearts. The Hylian is down to Movement {movement},
      exactly half, and so is not frozen.
    run: magic-arrow
    illustration: yes
    given:
      weapon: Bow
      attack: [6, 5, 4]
      defense: [4, 3, 3]
      target: Hylian
    expect:
      damage: 2 1/4
      movement: 3
      condition: none
  - title: A Goron freezes solid
    story: |
      The same shot deals a Goron {damage} hearts and leaves it {condition}.
    run: magic-arrow
    illustration: yes
    given:
      weapon: Bow
      attack: [6, 5, 4]
      defense: [4, 3, 3]
      target: Goron
    expect:
      damage: 3
      movement: 1
      condition: Frozen
      rounds: 1
  - title: One shot spends it
    run: attack
    illustration: yes
    given: {weapon: Crossbow, when: [Ice Arrow], attack: [6], defense: [2]}
    expect: {increment: 1 1/4, rounds: 1, ended: [Ice Arrow]}
  - title: A sword neither gains nor spends it
    run: attack
    illustration: yes
    given: {weapon: Sword, when: [Ice Arrow], target: Goron, attack: [6], defense: [2]}
    expect: {increment: 1/2, movement: 4, ended: none}
