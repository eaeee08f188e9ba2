# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Two-Handed
keywords: [both hands, 2h, two-handed weapons]
summary: |
  Takes both hands.
section: Melee
applies_to: melee
gm_judges: |
  Whether you have both hands free.
text: |
  You need both hands to wield it. [[Reach]], [[Heavy (melee)|Heavy]] and [[Projectile]] weapons need both
  hands too, without listing this.
