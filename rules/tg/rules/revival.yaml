# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Revival
aliases: [Revive, Reviving]
keywords: [how do I revive someone, wake up an ally, bring back, resurrect, rest, sleep, recover hearts,
  heal a downed ally, revive a friend, pick up a downed ally, come back to life,
  recover from being knocked out, heal by resting, get an ally back up, resurrect the dead, wake someone up,
  stabilize, how long until I wake up, bring back a dead character, get back in the fight,
  help a fallen friend, bring someone back to life]
summary: |
  A healing song, a potion, a fairy, a new heart or {game.rest.hours} hours of rest brings back a downed character;
  a healing spell does not.
section: Death and Dying
uses: [Downed, Fairy, Healing Potion]
text: |
  There are five ways to bring back a [[Downed]] character.

  | Way | Hearts regained |
  |---|---|
  | A party member's song that restores hearts, such as the [[Song of Healing]] | The song's usual amount |
  | A [[Healing Potion]], which takes a {Healing Potion.action} action in a fight | {Healing Potion.combat_share} of its amount in a fight, and all of it when you have time and quiet |
  | A [[Fairy]], as a {Fairy.action} action | {Fairy.healing} |
  | The party gains a [[Heart Container]] or [[Piece of Heart]] | All, for everyone in the party |
  | {game.rest.hours} hours of rest | The usual amount for resting |

  A healing spell revives nobody, unless the spell or one of the caster's techniques says that it does.
examples:
  - title: A song
    story: |
      The {way} brings a downed hero back with {hearts} hearts.
    run: revival
    illustration: yes
    given:
      way: Song of Healing
      maximum: 8
    expect:
      hearts: 5
  - title: A spell will not do
    story: |
      {way} leaves the same hero where he lies.
    run: revival
    illustration: yes
    given:
      way: Heal
      maximum: 8
    expect:
      revived: no
  - title: Sleeping it off
    story: |
      The GM allows {amount} hearts for a rest, and he wakes with that many.
    run: revival
    illustration: yes
    given:
      way: rest
      maximum: 8
      amount: 2
    expect:
      revived: yes
      hearts: 2
