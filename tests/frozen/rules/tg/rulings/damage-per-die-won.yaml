# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Damage per Die Won
keywords: [net successes, margin of success, do defender successes cancel]
summary: |
  Every die that the attacker wins deals damage, however many the defender wins.
about: [Attacks and Damage, "action:Attack"]
status: settled
problem: |
  Two passages give an increment for each success "over" the defender, which sounds like the difference
  between their totals. The [[action:Attack|Attack]] action gives one for each success.
reading: |
  Each die that the attacker wins deals an increment. Pairs that the defender wins deal nothing and cancel
  nothing.
why: |
  The action is the more specific rule. In the original's example, too, Kiln out-rolls a keese and avoids only
  some of the damage.
