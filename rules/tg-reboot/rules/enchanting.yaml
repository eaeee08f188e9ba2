# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Enchanting
keywords: [enchantment cost, price of a magic item, make a magic sword, imbue, enchant a weapon,
  enchant an item, craft a magic item, enchantment, enchant my gear, put a spell on an item,
  permanent magic on a weapon, how much does an enchantment cost]
summary: |
  An enchanted item costs more for every MP of magic in it, and far more when its activation cost is well
  above or below that MP.
flavor: |
  B + A × Z** ^ Reading the Ench
section: Enchanting
text: |
  **Cost in rupees = A × gap ^ E + B + A × Z**

  | Term | Meaning |
  |---|---|
  | A | The training rate: {game.enchanting_rate} rupees for each MP [[rests on Two Prices for an MP]] |
  | Z | The MP that casting all of the item's effects would take |
  | X | What the item costs to activate |
  | gap | How far apart Z and X are, in either direction [[rests on Reading the Enchanting Formula]] |
  | E | How many effects it has; the gap is raised to this power |
  | B | The price of its materials, such as the sword itself |

  Only a spell's lowest rank can go into an item, so Imbue Ice 3, say, cannot be made permanent.
examples:
  - title: A sword that is cheap to wake
    story: |
      A sword worth {materials} rupees is given {effects} effects that would take {mp} MP to cast. It will take
      only {activation} MP to activate, and it costs {cost} rupees.
    run: enchanting
    illustration: yes
    given: {mp: 5, activation: 2, effects: 2, materials: 100}
    expect: {cost: 380}
  - title: The same sword with no discount
    story: |
      If it takes the full {activation} MP to activate, there is no gap to pay for, and it costs {cost} rupees.
    run: enchanting
    illustration: yes
    given: {mp: 5, activation: 5, effects: 2, materials: 100}
    expect: {cost: 200}
