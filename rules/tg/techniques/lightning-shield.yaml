# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Lightning Shield
keywords: [electric barrier, zora barrier, shock aura underwater]
summary: |
  Electrify the water around you for {damage} heart.
section: Racial Techniques
group: Racial
type: active
action: double+
xp: 4
mp: 2
mp_per: turn
requires: [Zora]
needs: |
  You are in water.
damage: 1/2
duration: sustained
radius: 2
check: none
damage_type: electricity
rests_on: {check: Starting and Stopping Lightning Shield}
uses: [Damage Types, Turns and Actions]
text: |
  An aura deals {damage} heart of electricity to every other creature in the water up to {radius} meters from
  you. [[rests on The Caster Is Spared]] Turning it on takes an action, turning it off takes another, and it
  strikes during both, with no roll. [[rests on Starting and Stopping Lightning Shield]]

  It costs {mp} MP, and {mp} MP more for each turn that you keep it up. While you do, you can take no other
  action.
examples:
  - title: A shock in the shallows
    story: |
      For {mp} MP, a swimmer within {radius} meters takes {damage} hearts, with no roll.
    run: use
    illustration: yes
    given: {using: [Lightning Shield]}
    expect: {mp: 2, radius: 2, damage: 1/2}
