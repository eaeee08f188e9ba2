# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Ice Arrow
aliases: [Ice Arrows]
keywords: [freezing arrow, cold arrow, enchant an arrow, magic arrow]
summary: |
  Adds {damage} hearts of ice to one arrow's damage increment, and slows or freezes what it hits.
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
weapons: [Bow, Crossbow]
check: unopposed
difficulty: 2(3)
damage: 1/4
damage_type: ice
damage_dealt: per success of the shot
condition: Frozen
condition_rounds: 1
movement_loss: 1
condition_below: 1/2
uses: [Casting Spells, Attacks and Damage, Frozen]
text: |
  Rime an arrow or bolt with frost, raising its [[Attacks and Damage|damage increment]] by {damage} hearts of
  ice. Each success of the shot also takes {movement_loss} off the target's Movement for {condition_rounds}
  rounds. A target left with under {condition_below} of its base Movement is [[Frozen]] for that long.

  If the missile is already loaded in your own weapon, the casting can include the shot. If not, the frost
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
