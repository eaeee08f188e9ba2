# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Smarts and Wits
summary: |
  Are Smarts and Wits one stat under two names? They may be, and we keep both.
about: [Brewing, Terms Without Rules]
status: open
editorial: yes
problem: |
  Brewing rolls Smarts, which appears nowhere else. Getting lost, stealth and searching roll Wits.
reading: |
  We keep both names. Treat them as one stat or two, as you like.
why: |
  Without the list of stats, there is no telling.
