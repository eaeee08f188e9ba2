# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Magic That Was Never Written
keywords: [thunder spell, spell mastery techniques]
summary: |
  Where are the spell mastery techniques and the Thunder Spell? They are mentioned, but were never given rules.
about: [Basic and Advanced Spells, Fire Rod, Ice Rod, Pairing Attributes and Virtues]
status: open
editorial: yes
problem: |
  Advanced spells are promised mastery techniques, and there are none. A Thunder Spell is named as an example
  but never described. [[Fire Rod]] and [[Ice Rod]] lack the category that other advanced spells have.
reading: |
  No technique alters an advanced spell, there is no Thunder Spell, and the rods have no category. A GM may add
  any of these.
why: |
  Nothing in the original says what they would be, and no rule depends on a spell's category.
