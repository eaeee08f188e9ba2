# yaml-language-server: $schema=../../../schemas/epic/terms.json
name: Final Attack Value
aliases: [FAV]
keywords: [what is FAV]
summary: |
  FAV is the damage that an attack deals, after defense. [[rests on Defense Always Counts]]
section: Attacking
abbreviation: FAV
side: result
uses: [The Attack Equation]
text: |
  The damage that the defender takes. It is the result of [[The Attack Equation]]: [[RAD]] plus [[BAN]], less
  [[ADD]] and [[RDD]]. [[rests on Defense Always Counts]]
examples:
  - title: A foe with no armor
    story: |
      A RAD of {rad} and a BAN of {ban} meet only an RDD of {rdd}, for a FAV of {fav}.
    run: attack
    illustration: yes
    given: {rad: 12, ban: 3, add: 0, rdd: 4}
    expect: {fav: 11}
