role: research_agent
description: Reads the public web and keeps notes.
tools:
  - name: web_search
    usual: true
    kept_when_tightened: true
  - name: fetch_url
    resource_patterns: ["*"]
    usual: true
  - name: save_note
    resource_patterns: ["/workspace/notes/**"]
    usual: true
