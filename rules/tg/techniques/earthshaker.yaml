# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Earthshaker
keywords: [ground pound, shockwave, smash the ground, knock everyone down, ground slam, goron pound, stomp]
summary: |
  Pound the ground to floor nearby enemies and stun the closest.
section: Heavy Techniques
group: Heavy
type: active
action: single
xp: 4
requires: [Heavy 2, Physical 4, Power 4]
radius: 3
check: none
armed: yes
if: {skill: Heavy}
unless: {foe: airborne}
rests_on: {check: Earthshaker Needs No Roll, if: Which Weapons a Technique Takes}
modifiers:
  - {to: increment, times: 0}
effects:
  - {condition: Prone}
  - {condition: Stunned, when: next to the target}
uses: [Prone, Stunned, Using Heavy Techniques]
text: |
  Pound the earth with your [[skill:Heavy]] weapon. [[rests on Which Weapons a Technique Takes]] Every enemy
  on the ground within {radius} meters falls [[Prone]], and those of them next to you are [[Stunned]] as well.
  Nobody rolls. [[rests on Earthshaker Needs No Roll]]
examples:
  - title: Too close to the hammer
    story: |
      Nobody rolls, and nobody is hurt. A foe right beside the blow is {inflicted}.
    run: use
    illustration: yes
    given: {using: [Earthshaker], weapon: Great Mace, when: [next to the target]}
    expect: {inflicted: [Prone, Stunned], damage: 0}
  - title: A foe farther off only falls
    run: use
    illustration: yes
    given: {using: [Earthshaker], weapon: Great Mace}
    expect: {inflicted: [Prone], radius: 3}
