# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Storm Lightning
summary: |
  How often does a storm's lightning strike, and for how much? The Sage decides when, and we untangle the
  garbled damage.
about: [Storm]
status: open
problem: |
  The chance of a strike is only called rare. Its three amounts of damage run together, and "radiated" is not
  defined.
reading: |
  The Sage decides when it strikes. Most likely the victim takes {Storm.lightning.piercing} hearts piercing and
  {Storm.lightning.standard} hearts standard, and those nearby take {Storm.lightning.radiated} hearts.
why: |
  That reading uses each amount once, and matches the way that weapons pair piercing with standard damage.
