# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Heavy Weapons Pay Once
summary: |
  Does a Heavy weapon cost an extra action and a Recover too? No, they are the same action.
about: [Recover, Heavy (melee), "skill:Heavy"]
status: settled
editorial: yes
problem: |
  The [[Heavy (melee)|Heavy]] property asks for an extra action to wield the weapon. The combat rules ask for
  one to [[Recover]] after attacking.
reading: |
  These are the same action. Attack, then Recover.
why: |
  The Heavy techniques, [[Darunia's Might]] among them, know of recovery and no other cost.
