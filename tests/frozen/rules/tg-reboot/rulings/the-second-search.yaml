# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: The Second Search
summary: |
  After a search in combat, the second search is quick.
about: [Searching]
status: settled
problem: |
  A second search takes an hour, but the rule on combat says that it takes little time.
reading: |
  It is quick only when the first search was made in combat. Either way, a room allows two.
why: |
  The rule on combat is the more specific, so it is the exception.
