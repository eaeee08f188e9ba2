# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Two Lists of Properties
summary: |
  Light, Heavy and Special mean different things on melee and on ranged weapons.
about: [Light (melee), Light (ranged), Heavy (melee), Heavy (ranged), Special (melee), Special (ranged)]
status: settled
problem: |
  Three properties are each defined twice, and not always alike: Heavy adds {Heavy (melee).damage} hearts in
  one list and {Heavy (ranged).damage} in the other.
reading: |
  They are separate properties. A weapon takes the one from its own list.
why: |
  The original says that ranged weapons have their own set, and the listed damage agrees.
