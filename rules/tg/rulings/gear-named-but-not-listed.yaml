# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Gear Named but Not Listed
summary: |
  Where are the Hylian Shield, Kokiri Shield, Club and Skull Hammer? They are only illustrations, with no
  numbers.
about: [skill:Shield, skill:Melee, skill:Heavy, Weapon Basics]
status: settled
editorial: yes
problem: |
  The skill list names a Hylian Shield, a Kokiri Shield, a Club and a Skull Hammer. None is in the equipment
  lists.
reading: |
  They have no entries. A GM who wants one can borrow the nearest: [[Iron Shield]], [[Deku Shield]], [[Mace]]
  or [[Great Mace]].
why: |
  They are named only to show what each skill covers.
