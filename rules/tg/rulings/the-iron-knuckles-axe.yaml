# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Iron Knuckle's Axe
summary: |
  Does a Great Axe deal less than it lists, as the Iron Knuckle's axe does? No, use the listed damage.
about: [Great Axe, Attacks and Damage]
status: settled
editorial: yes
problem: |
  The rules twice give an Iron Knuckle's axe an increment of {1 1/2} hearts. The nearest listed weapon, the
  [[Great Axe]], has {Great Axe.damage}.
reading: |
  A Great Axe deals {Great Axe.damage} hearts for each success.
why: |
  That figure follows from its properties. The monster's axe only illustrates what an increment is.
