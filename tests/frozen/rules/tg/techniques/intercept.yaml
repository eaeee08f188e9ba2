# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Intercept
keywords: [take a hit for an ally, protect an ally, bodyguard, jump in front of an attack, cover a friend]
summary: |
  Leap in and take an attack meant for a nearby ally.
section: Miscellaneous Techniques
group: Miscellaneous
type: active
action: immediate
xp: 4
requires: [Acrobatics 4 or Shield 4]
check: none
effects:
  - {move: 1/2, per: movement, of: self}
  - {move: 1, as: aside}
uses: [Turns and Actions, Defending]
text: |
  Use this when an attack targets an ally no more than half your Movement away. Dash into the ally's space and
  push them 1 space aside. The enemy must roll its attack against you.
