# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Two Prices for an MP
summary: |
  What does an MP cost in rupees? We keep both figures: {game.training.per_mp} for lessons, and
  {game.enchanting_rate} for enchanting.
about: [Training, Enchanting]
status: settled
problem: |
  The enchanting formula says that it uses the training rate, and gives that as {game.enchanting_rate} rupees
  for each MP. The rule on training charges {game.training.per_mp}.
options:
  - name: each its own
    text: |
      Each keeps its own figure.
  - name: the training rate
    text: |
      Enchanting costs {constants.enchanting_rate} rupees for each MP, as lessons do.
    constants: {enchanting_rate: 30}
  - name: the enchanting rate
    text: |
      Lessons cost {constants.training.per_mp} rupees for each MP, as enchanting does.
    constants:
      training: {per_mp: 20}
why: |
  Both figures are stated outright, and nothing shows which one is out of date.
examples:
  - title: A simple charm
    story: |
      Enchanting an effect of {mp} MP costs {cost} rupees.
    run: enchanting
    illustration: yes
    given: {mp: 3, activation: 3}
    expect: {cost: 60}
  - title: A dearer charm
    story: |
      The same charm costs {cost} rupees.
    run: enchanting
    illustration: yes
    readings: {Two Prices for an MP: the training rate}
    given: {mp: 3, activation: 3}
    expect: {cost: 90}
  - title: Cheaper lessons
    story: |
      Learning a spell of {mp} MP costs {price} rupees.
    run: training
    illustration: yes
    readings: {Two Prices for an MP: the enchanting rate}
    given: {kind: spell, mp: 3}
    expect: {price: 60}
