# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Range
keywords: [reach tag]
summary: |
  It reaches as far as X.
taken_from: GM Resources
written: Range X
text: |
  It reaches X spaces. The authors' examples are a bow at 20, a Hookshot at 10, a Longshot at 20 and an
  Octorok at 5.

  We saw this tag only in what is probably an older revision of the page.
