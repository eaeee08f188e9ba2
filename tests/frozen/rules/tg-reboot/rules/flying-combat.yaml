# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Flying Combat
keywords: [aerial combat, flying mount, fight in the air, Loftwing, fight while flying, air combat, dogfight]
summary: |
  Fight as if mounted and under water at once, but without the water's penalties.
section: Flying Combat
uses: [Mounted Combat, Underwater Combat, Buoyancy]
text: |
  Use [[Mounted Combat]] and [[Underwater Combat]] together, without the penalties to actions. A flying mount can
  adjust its [[Buoyancy]], and the weight that it carries affects that too.

  Buoyancy needs lift or drag. With neither, yours is -9.81.
