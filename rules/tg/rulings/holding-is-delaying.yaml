# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Holding Is Delaying
summary: |
  What does it mean to hold or ready an action? It means to delay it.
about: [Delaying, Spin Attack, Back Slice, Evading Slice]
status: settled
editorial: yes
problem: |
  Some techniques have you hold an action or have one readied. The combat rules define only delaying.
reading: |
  Use the rules for [[Delaying]] for both.
why: |
  Delaying does what those techniques need: it lets you act later and interrupt.
