# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Somaria's Block
summary: |
  How big is Somaria's block, and when does it explode? It fills one space, and waits until it is set off or
  attacked.
about: [Cane of Somaria]
status: settled
editorial: yes
problem: |
  The cube is {Cane of Somaria.block_side} meters wide, yet fills one space, which is a meter across. The spell's
  opening line also has it blowing up as soon as it appears.
reading: |
  It takes up one space, and stays until you set it off or something attacks it.
why: |
  The detailed rule says so, and the opening line is only color.
