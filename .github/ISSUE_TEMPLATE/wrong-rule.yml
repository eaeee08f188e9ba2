name: A rule is wrong
description: A number, a sentence or a ruling does not match the game.
title: "Wrong rule: "
body:
  - type: input
    id: page
    attributes:
      label: Which page?
      description: Paste its address, or give the entry's name and its game.
    validations:
      required: true
  - type: textarea
    id: wrong
    attributes:
      label: What does it say, and what should it say?
    validations:
      required: true
  - type: textarea
    id: source
    attributes:
      label: How do you know?
      description: The part of the original text, a community thread, or what happened at your table.
