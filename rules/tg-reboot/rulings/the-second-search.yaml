# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: The Second Search
summary: |
  Does a second search take an hour? Not if the first was made in combat.
about: [Searching]
status: settled
problem: |
  A second search takes an hour, but the rule on combat says that it takes little time.
reading: |
  It is quick only when the first search was made in combat. Either way, a room allows two.
why: |
  The rule on combat is the more specific, so it is the exception.
