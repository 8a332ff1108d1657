role: calendar_agent
description: Arranges small meetings, and cancels only its own.
tools:
  - name: list_events
    usual: true
    kept_when_tightened: true
  - name: create_event
    resource_patterns: ["*"]
    conditions:
      - { field: attendee_count, op: lte, value: 10 }
  - name: cancel_event
    conditions:
      - { field: self_created, op: eq, value: true }
