# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Multiply, Then Cap
summary: |
  Apply every multiplier, then cap at the ship's speed; whether oars lift the cap is up to you.
about: [Sailing]
status: open
problem: |
  Full boom, a crosswind and oars each double something, and the rule does not say where the cap comes in. It
  gives no speed for oars with no wind.
reading: |
  Multiply them all, and cap last. Your table decides whether oars double the cap too; the calculator can do
  either. The Sage sets a speed for oars alone.
why: |
  The cap is on the net speed, so it comes last. But the rule uses the same words for the cap and for what oars
  double.
