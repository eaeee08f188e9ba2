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
if: {skill: Heavy}
gm_judges: |
  Which spaces the cone covers.
uses: [Opposed Checks, Dazed, Using Heavy Techniques]
rests_on: {check: Rolling for Area Techniques}
text: |
  Rip your weapon up through the ground, so that debris fills a 2-meter cone ahead of you. This is a
  [[skill:Heavy]] attack whose increment is {damage} heart. You roll once, and each creature in the cone makes
  its own defense roll against that.
