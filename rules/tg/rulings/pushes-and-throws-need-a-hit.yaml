# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Pushes and Throws Need a Hit
summary: |
  Does a technique's Knockback or throw work on a miss? We say that the attack must score a success.
about: [Brutal Strike, Stonefist Suplex, Spin Attack]
status: open
problem: |
  Does a miss still move the target? [[Brutal Strike]], [[Spin Attack]] and [[Stonefist Suplex]] move it or
  floor it, without saying that they must hit.
reading: |
  The attack must score a success, or for Spin Attack leave a degree of failure. It need not get through
  armor.
why: |
  [[Staggering Blow]] ties its Knockback to a hit, and says so outright where a miss is enough.
