# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Nobody Drowns in the Air
keywords: [breathing while flying]
summary: |
  Does flying borrow drowning from underwater combat? No, only buoyancy and zones.
about: [Flying Combat]
status: settled
editorial: yes
problem: |
  Flying takes the rules of [[Underwater Combat]] and removes only the penalties to actions. That would leave
  [[Drowning]] in force.
reading: |
  Flyers do not roll to drown.
why: |
  Drowning counts rounds spent under water, and a flyer spends none there.
