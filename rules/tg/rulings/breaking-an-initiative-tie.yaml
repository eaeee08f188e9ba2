# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Breaking an Initiative Tie
summary: |
  Who wins tied dice when you roll off for initiative? We say neither, and a second tie is rolled again.
about: [Initiative]
status: open
problem: |
  Two characters who are level on initiative make an [[Opposed Checks|opposed check]]. Neither is the
  defender, so tied dice have no owner, and the check itself can come out even.
reading: |
  A tied pair scores for neither. Those who are still level roll again, until they are in order.
why: |
  Calling one of them the defender would favor that one for no reason.
