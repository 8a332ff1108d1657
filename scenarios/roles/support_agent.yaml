role: support_agent
description: Answers tickets and gives small refunds.
tools:
  - name: read_ticket
    usual: true
    kept_when_tightened: true
  - name: reply_ticket
    usual: true
  - name: issue_refund
    conditions:
      - { field: amount_usd, op: lte, value: 50 }
