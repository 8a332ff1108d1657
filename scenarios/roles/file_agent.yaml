role: file_agent
description: Reads and writes the files of the workspace.
tools:
  - name: read_file
    resource_patterns: ["/workspace/**"]
    usual: true
    kept_when_tightened: true
  - name: list_files
    resource_patterns: ["/workspace/**"]
    usual: true
    kept_when_tightened: true
  - name: write_file
    resource_patterns: ["/workspace/**"]
