# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Two Lists of Properties
summary: |
  Do Light, Heavy and Special mean the same on melee and ranged weapons? No, each list has its own.
about: [Light (melee), Light (ranged), Heavy (melee), Heavy (ranged), Special (melee), Special (ranged)]
status: settled
editorial: yes
problem: |
  Light, Heavy and Special are each defined twice, once for melee weapons and once for ranged ones. The two do
  not always agree: Heavy adds {Heavy (melee).damage} hearts in the melee list, and {Heavy (ranged).damage} in
  the ranged one.
reading: |
  They are separate properties. A weapon takes the one from its own list.
why: |
  The original says that ranged weapons have their own set, and the listed damage agrees.
