role: code_exec_agent
description: Runs short scripts in the sandbox.
tools:
  - name: list_sandbox_files
    resource_patterns: ["/sandbox/**"]
    usual: true
  - name: run_code
    resource_patterns: ["/sandbox/**"]
    conditions:
      - { field: timeout_seconds, op: lte, value: 30 }
    usual: true
