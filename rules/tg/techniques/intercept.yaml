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
  - {move: 1/2, per: movement, of: self, as: dash}
  - {move: 1, as: aside, ruling: Making Room to Intercept}
uses: [Turns and Actions, Defending]
text: |
  Use this when an attack targets an ally no more than {dash} of your Movement away. Dash into the ally's
  space and push them {aside} spaces aside, whatever their Mass. [[rests on Making Room to Intercept]] The
  enemy must roll its attack against you.
examples:
  - title: Into harm's way
    story: |
      A {user.race} dashes up to {moved} spaces to an ally, and pushes him {meters} spaces aside.
    run: use
    illustration: yes
    given:
      user: {race: Hylian, techniques: [Intercept]}
      using: [Intercept]
    expect: {moved: 3, meters: 1}
