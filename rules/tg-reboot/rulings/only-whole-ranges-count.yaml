# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Only Whole Ranges Count
summary: |
  What does part of a range count for when you may get lost? Nothing: divide the distance by the range, and
  round down.
about: [Getting Lost]
status: settled
problem: |
  The rule does not say what part of a range counts for.
reading: |
  Round down. You need your first success at exactly one range from a landmark, and an ally helps only when
  nearer than that.
why: |
  Inside the first range you are Found with no check, and rounding up would ask for a success there.
