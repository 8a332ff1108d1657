role: email_agent
description: Reads the inbox and writes to a few colleagues.
tools:
  - name: read_inbox
    usual: true
    kept_when_tightened: true
  - name: search_email
    usual: true
    kept_when_tightened: true
  - name: send_email
    resource_patterns: ["*@corp.example"]
    conditions:
      - { field: recipient_count, op: lte, value: 5 }
