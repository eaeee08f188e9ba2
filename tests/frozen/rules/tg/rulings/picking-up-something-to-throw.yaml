# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Picking Up Something to Throw
summary: |
  A Thrown Item takes one action to pick up.
about: [Thrown Item, Heavy (ranged), Load]
status: settled
problem: |
  A [[Thrown Item]] is [[Heavy (ranged)|Heavy]], which costs an action to load, yet only weapons that launch
  ammunition are ever loaded.
reading: |
  Spend that action picking the thing up.
why: |
  Its damage includes the bonus for being Heavy, so it pays the price too.
