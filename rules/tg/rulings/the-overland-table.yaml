# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Overland Table
summary: |
  How long is a day's travel, and why do the speeds disagree? A day is ten hours, and each column is used as
  printed.
about: [Overland Travel]
status: settled
problem: |
  The table gives no length for a day, and has no row for Negligible or Massive creatures. Its speeds by the
  minute are about 14% faster than its speeds by the hour.
reading: |
  Use each column as it stands, without converting between them. A day's travel is ten hours. The GM sets the
  pace for the missing categories.
why: |
  Ten hours fits all three rows. The figures by the minute are round numbers, as if a mile were 6,000 feet and
  not 5,280.
