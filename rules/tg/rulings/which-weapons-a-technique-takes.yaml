# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Which Weapons a Technique Takes
summary: |
  Which weapon do you strike with, if a technique names none? We allow any melee weapon for the Melee list, and
  need a Heavy one for the Heavy list.
about: [Back Slice, Spin Attack, Mortal Draw, Earthshaker, Rubble Spray]
status: open
problem: |
  Which weapon do you strike with? [[Back Slice]], [[Spin Attack]] and [[Mortal Draw]] name none, and
  [[Earthshaker]] and [[Rubble Spray]] say only that it is yours.
reading: |
  The first three take any melee weapon, [[Heavy (melee)|Heavy]] ones included, and deal its damage. The other
  two need a Heavy weapon. The weapon's properties count throughout.
why: |
  Each is printed in the list for that kind of weapon, and the Heavy list allows for using a Heavy weapon with
  any active technique.
