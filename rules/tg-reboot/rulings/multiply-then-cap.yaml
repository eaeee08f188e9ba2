# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Multiply, Then Cap
summary: |
  Can oars take a ship past its own speed? We say no: apply every multiplier, then cap.
about: [Sailing]
status: open
problem: |
  Full boom, a crosswind and oars each double something, and the rule does not say where the cap comes in. It
  gives no speed for oars with no wind.
options:
  - name: cap last
    text: |
      Multiply for boom, heading and oars, and then cap at the ship's own speed.
  - name: oars lift the cap
    text: |
      Oars double the cap as well as the speed, so a rowed ship can beat its own speed.
    changes:
      - {entry: Sailing, rewords: [{was: before that limit, now: and that limit too}]}
why: |
  The cap is on the net speed, so it comes last. But the rule uses the same words for the cap and for what oars
  double.
text: |
  Either way, the Sage sets a speed for oars alone.
examples:
  - title: Rowing at the limit
    story: |
      With full boom and oars, a ship of speed {ship} still makes only {speed}.
    run: ship-speed
    illustration: yes
    given: {ship: 8, wind: 3, boom: full, heading: other, oars: yes}
    expect: {speed: 8}
  - title: Rowing past it
    story: |
      The same ship makes {speed}.
    run: ship-speed
    illustration: yes
    readings: {"Multiply, Then Cap": oars lift the cap}
    given: {ship: 8, wind: 3, boom: full, heading: other, oars: yes}
    expect: {speed: 12}
