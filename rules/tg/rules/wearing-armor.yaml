# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Wearing Armor
aliases: [Armor, Armour, Light Armor, Medium Armor]
keywords: [armor penalty, does armor slow me down, armor classes, armor qualities, stealth in armor, shields,
  put on armor, armor weight, types of armor, armor speed penalty, is armor noisy, sneak in armor,
  dodge in armor, armor categories, downside of armor, does armor lower movement, which armor can I wear]
summary: |
  Heavier armor stops more damage, but adds Mass, slows you and hinders Stealth and Acrobatics.
section: Armor
uses: [Damage Reduction, Mass]
text: |
  Armor takes its reduction off every attack that hits you: see [[Damage Reduction]].
  [[rests on Armor Comes Off the Total]] A shield's reduction counts only when you use [[Shield Defense]].

  | Class | [[Mass]] gained and Movement lost | [[Stealth]] and [[Acrobatics]] | Who can wear it |
  |---|---|---|---|
  | Light | {game.armor_classes.light.mass} | no penalty | anyone |
  | Medium | {game.armor_classes.medium.mass} | {game.armor_classes.medium.penalty} [[rests on Armor Penalties in Full]] | anyone |
  | Heavy | {game.armor_classes.heavy.mass} | {game.armor_classes.heavy.penalty} [[rests on Armor Penalties in Full]] | [[Wearing Heavy Armor|the trained]] |

  Mass from armor does not change your Mass category.

  Craft or magic can give gear **qualities**:

  - **Armor or shield:** [[Flammable]], [[Enchanted]].
  - **Armor only:** [[Resistance]], [[Reinforced]].
  - **Shield only:** [[Reflective]], [[Double Action]].
examples:
  - title: Dodging in mail
    story: |
      A scout has Physical {attribute}, Wisdom {virtue} and Acrobatics {skill}. In {armor} her acrobatic
      defense falls to {pool}.
    run: defense-pool
    illustration: yes
    given:
      defense: acrobatic
      attribute: 3
      virtue: 3
      skill: 2
      armor: Chain Mail
    expect:
      pool: 3k3
