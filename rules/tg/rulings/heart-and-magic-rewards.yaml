# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Heart and Magic Rewards
summary: |
  How much does a Heart Container or a Piece of Heart add? The GM decides, or you can take our suggestion.
about: [Heart Container, Piece of Heart, Hearts and Magic Points]
status: open
problem: |
  Heart Containers and Pieces of Heart have no stated value. The rewards that enlarge the magic meter do not
  even have names.
options:
  - name: the GM decides
    text: |
      The GM sets the increase for each reward. Write the total on your sheet as extra hearts.
  - name: as in the video games
    suggestion: yes
    text: |
      A Heart Container adds one heart, and so does every fourth Piece of Heart. List each among the things that
      you have found, and not as extra hearts, and your sheet counts them.
    changes:
      - entry: Heart Container
        modifiers: [{to: hearts, add: 1, per: purchase}]
        rewords:
          - {was: by an amount that the original never gives, now: by one heart}
      - entry: Piece of Heart
        modifiers: [{to: hearts, add: 1, per: purchase, every: 4}]
        rewords:
          - was: The original never says how many pieces make a heart.
            now: Every fourth piece adds one heart.
why: |
  The original gives no figures. The suggestion borrows those of most Zelda games.
text: |
  Either way, the GM sets any reward that enlarges the magic meter.
examples:
  - title: A container, and no figure
    story: |
      A hero who has found a Heart Container has {hearts} hearts, until the GM adds more.
    run: creature
    illustration: yes
    given: {creature: {attributes: {physical: 2}, found: [Heart Container]}}
    expect: {hearts: 4}
  - title: A container and a set of pieces
    story: |
      With a Heart Container and a whole set of pieces, the same hero has {hearts} hearts.
    run: creature
    illustration: yes
    readings: {Heart and Magic Rewards: as in the video games}
    given:
      creature:
        attributes: {physical: 2}
        found: [Heart Container, Piece of Heart, Piece of Heart, Piece of Heart, Piece of Heart]
    expect: {hearts: 6}
  - title: Every container counts, and a lone piece does not
    run: creature
    illustration: yes
    readings: {Heart and Magic Rewards: as in the video games}
    given:
      creature: {found: [Heart Container, Heart Container, Piece of Heart]}
    expect: {hearts: 5}
