# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Twili
keywords: [twilight people, midna, see in the dark, teleport through shadows, weak to light, darkvision,
  night vision, zant, shadow race, warp through shadows]
summary: |
  A people of shadow who see in the dark, warp through shade and suffer in the light.
flavor: |
  They come from a land where it is always dusk, and think our noon rather vulgar.
section: Races
mass: 4
movement: 6
uses: [Move, Damage Types]
traits:
  - name: Darkvision
    gm_judges: |
      What darkness would hide from others.
    text: |
      You see in the dark as well as you do by day.
  - name: Dark Resilience
    modifiers:
      - {to: damage taken, times: 1/2, if: {damage_type: shadow}, as: shadow_times}
      - {to: damage taken, times: 2, if: {damage_type: light}, as: light_times}
    text: |
      Shadow attacks deal you {shadow_times} the damage, but light attacks deal you {light_times} times as
      much.
  - name: Shadow Step
    mp: 4
    action: single
    gm_judges: |
      How far the shadow reaches.
    effects:
      - {move: 1, per: movement, of: self}
    text: |
      When you stand in a shadow, spend a [[Move]] action and {mp} MP to warp along it in an instant. You go
      up to your Movement, and no farther than the shadow reaches.
examples:
  - title: Through the shade
    story: |
      For {mp} MP, a {user.race} warps up to {moved} spaces along a shadow.
    run: use
    illustration: yes
    given:
      user: {race: Twili}
      using: [Shadow Step]
    expect: {mp: 4, moved: 6}
  - title: Shadow
    run: damage
    illustration: yes
    given: {hit: 1, damage_type: shadow, target: Twili}
    expect: {damage: 1/2}
  - title: Light
    run: damage
    illustration: yes
    given: {hit: 1, damage_type: light, target: Twili}
    expect: {damage: 2}
