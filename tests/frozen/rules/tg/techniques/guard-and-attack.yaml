# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Guard and Attack
keywords: [attack after a block, shield counter]
summary: |
  After a successful shield defense, strike back at once.
section: Shield Techniques
group: Shield
type: active
action: immediate
xp: 6
half_price_for: Hylian
requires: [Melee 3, Shield 3]
check: none
effects:
  - {allows: Attack, of: self, after: being missed, if: {guard: shield}}
uses: [Shield Defense, Turns and Actions]
text: |
  After a successful [[Shield Defense|shield defense]], you may spend your immediate action to
  [[action:Attack]] whoever attacked you.

  A [[Hylian]] pays half price.
