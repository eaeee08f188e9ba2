# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Picking Up Something to Throw
summary: |
  Does it take an action to pick up something to throw? We say yes.
about: [Thrown Item, Heavy (ranged), Load]
status: open
problem: |
  A [[Thrown Item]] is [[Heavy (ranged)|Heavy]], and that property costs an action to load. But the [[Load]]
  action is only for weapons that launch ammunition, and says that a weapon which is itself the missile needs
  none.
reading: |
  Spend that action picking the thing up. If it is already in your hands, just throw it.
why: |
  Its damage includes the bonus for being Heavy, so it should pay the price too. That is an inference: by the
  letter of Load, a table could let you grab and throw in one action.
