# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Enchanted Gear and Spells
summary: |
  Does Enchanted gear help against a spell? We say that it stops only its bonus.
about: [Enchanted, Resistance, Spells Against Armor and Shields]
status: open
problem: |
  Spells ignore normal armor but not magical protection. Nothing says which of the two an [[Enchanted]] bonus
  or [[Resistance]] is.
options:
  - name: bonus only
    text: |
      The Enchanted bonus comes off a spell's damage. The gear's ordinary reduction still does not.
  - name: as Warded
    text: |
      Gear with the Enchanted quality counts as [[Warded]], so its whole reduction comes off a spell's damage.
    changes:
      - entry: "property:Enchanted"
        against_spells: reduces
        rewords:
          - was: "The gear stops that much more damage, with no drawback."
            now: "The gear stops that much more damage, with no drawback, and counts as [[Warded]]."
why: |
  An enchantment is magic, and Resistance guards against types of damage that come mostly from spells.
text: |
  Either way, Resistance works in full against spells.
examples:
  - title: Only the enchantment helps
    story: |
      A spell of {hit} hearts hits someone in enchanted mail, who loses {damage} hearts.
    run: damage
    illustration: yes
    given:
      hit: 2
      spell: yes
      armor: {name: Enchanted Mail, class: medium, reduction: 3/4, enchanted: 1/4, qualities: [Enchanted]}
    expect: {damage: 1 3/4}
  - title: The whole suit helps
    story: |
      The same spell deals {damage} hearts.
    run: damage
    illustration: yes
    readings: {Enchanted Gear and Spells: as Warded}
    given:
      hit: 2
      spell: yes
      armor: {name: Enchanted Mail, class: medium, reduction: 3/4, enchanted: 1/4, qualities: [Enchanted]}
    expect: {damage: 1 1/4}
