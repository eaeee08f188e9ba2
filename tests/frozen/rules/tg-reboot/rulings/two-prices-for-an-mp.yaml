# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Two Prices for an MP
summary: |
  Lessons cost {game.training.per_mp} rupees for each MP, and enchanting uses {game.enchanting_rate}.
about: [Training, Enchanting]
status: settled
problem: |
  The enchanting formula says that it uses the training rate, and gives that as {game.enchanting_rate} rupees
  for each MP. The rule on training charges {game.training.per_mp}.
reading: |
  Each keeps its own figure.
why: |
  Both figures are stated outright, and nothing shows which one is out of date.
