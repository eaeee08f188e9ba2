# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Rubble Spray
keywords: [cone attack, throw debris, spray rocks]
summary: |
  Fling debris in a cone for {damage} heart a success; its XP cost was never set.
section: Heavy Techniques
group: Heavy
type: active
action: single
xp: undecided
mp: 2
instead_of_mp: |
  Be [[Dazed]] next round.
requires: [Heavy 3]
damage: 3/4
radius: 2
roll: {skill: Heavy, virtue: Power}
armed: yes
if: {property: Heavy (melee)}
rests_on: {if: Which Weapons a Technique Takes, roll: Rolling for Area Techniques}
gm_judges: |
  Which spaces the cone covers. [[rests on Shapes of Cones and Volleys]]
uses: [Opposed Checks, Dazed, Using Heavy Techniques]
text: |
  Rip your weapon up through the ground, so that debris fills a {radius}-meter cone ahead of you. The GM
  decides which spaces it covers. [[rests on Shapes of Cones and Volleys]] This is a [[skill:Heavy]] attack
  whose increment is {damage} heart. [[rests on Which Weapons a Technique Takes]] You roll once, and each
  creature in the cone makes its own defense roll against that. [[rests on Rolling for Area Techniques]]
examples:
  - title: A faceful of gravel
    story: |
      For {mp} MP, the debris scores {successes} successes on one foe in the cone, and deals it {damage}
      hearts.
    run: attack
    illustration: yes
    given: {weapon: Great Mace, using: [Rubble Spray], attack: [6, 5, 3, 1], defense: [5, 4, 4, 2]}
    expect: {mp: 2, radius: 2, increment: 3/4, successes: 2, damage: 1 1/2}
