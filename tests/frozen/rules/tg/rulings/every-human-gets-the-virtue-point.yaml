# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Every Human Gets the Virtue Point
summary: |
  Sheikah and Gerudo get the extra Virtue point too, and Hylians get it only once.
about: [Human, Hylian, Sheikah, Gerudo, Character Generation, Choosing a Race]
status: settled
problem: |
  The introduction and the steps of creation give an extra Virtue point to Hylians alone. The [[Human]] entry
  gives one to all three lineages.
reading: |
  Every Human gets it, once.
why: |
  The race's own entry is the more specific rule, and the passage on what ranks mean also credits the point to
  being human.
