# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Returning
keywords: [comes back, fetch, collect rupees]
summary: |
  Comes back after your next action, and can fetch small pickups.
section: Ranged
applies_to: ranged
gm_judges: |
  When it is back in your hand, and what it fetches.
text: |
  Throw it, and it is back in your hand by the end of your next action. Until then you can use no other
  weapon. It can also fetch rupees, hearts and [[Magic Jar|magic jars]].
