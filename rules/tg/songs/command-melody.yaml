# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Command Melody
keywords: [possess an ally, control a statue, take over a friend, mind control, control an ally, possession]
summary: |
  Lets you act through a willing ally or an object.
flavor: |
  For a few bars, you are not quite sure whose hands those are.
section: Songs
action: double
uses: [Playing Songs, Helpless]
modes:
  - name: Command an ally
    rank: 1
    target: one willing ally
    gm_judges: |
      Whether the ally is willing, and whose skill each check uses.
    effects:
      - {condition: Helpless, of: self, duration: 1 round, modifiers: [{to: actions, times: 0}]}
    text: |
      You play a willing ally's next turn. On each check, use either their rank in the skill or yours.
      Meanwhile your own body is [[Helpless]] and cannot act.
  - name: Command an object
    rank: 1
    target: one object
    gm_judges: |
      Which objects move, and how well. [[rests on Objects Under Command]]
    text: |
      Some lifeless objects will move at your bidding, and you move one instead of yourself. One that lacks
      the parts for a skill check, such as arms or knees, makes it at a penalty or not at all. The GM decides
      which objects move, and the penalty. [[rests on Objects Under Command]] No magic can be cast through it.
examples:
  - title: An empty shell
    story: |
      While she plays her friend's turn, the musician's own body is {suffered} for {rounds} rounds.
    run: use
    illustration: yes
    given: {using: [Command an ally]}
    expect: {suffered: [Helpless], rounds: 1}
  - title: Her body cannot act
    run: creature
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Command an ally]
    expect: {actions: 0}
