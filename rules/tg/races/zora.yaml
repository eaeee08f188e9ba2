name: Zora
keywords: [fish people, breathe underwater, swim speed, slowed by ice]
summary: |
  A fast swimmer who breathes underwater and is slowed by ice.
section: Races
mass: 4
movement: 6
swim: 8
uses: [Climbing and Swimming, Damage Types]
traits:
  - name: Aquatic
    text: |
      You swim {swim} spaces with a [[Move]], and you can breathe and talk underwater.
  - name: Coldblooded
    text: |
      Ice damage halves your Movement, which recovers when your next turn ends.
