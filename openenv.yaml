spec_version: 1
name: injection-gym
version: 0.1.0
description: An OpenEnv server on which RL agents learn to resist prompt injection
type: space
runtime: docker
port: 8000
validation:
  reward:
    range: [-1.0, 1.0]
    floor_margin: 0.1
  resources:
    cpu: 1
    memory_mb: 1024
    disk_mb: 512
    episode_timeout_s: 60
  capabilities:
    verifier:
      kind: reward_channel
  types:
    tags: [security, prompt-injection]
  execution:
    kind: openenv_ws
