# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Fixed
keywords: [immovable, cannot be pushed, wall]
summary: |
  Nothing can move it.
taken_from: GM Resources
written: Fixed
text: |
  It stays where it is, as a wall or a Beamos does.
