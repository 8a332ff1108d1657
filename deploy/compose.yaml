# Two replicas on one PostgreSQL, behind nginx. See docs/replicas.md.
name: injection-gym

x-replica: &replica
  build: ..
  environment:
    ADMIN_TOKEN: ${ADMIN_TOKEN:?every replica needs the same token}
    DATABASE_URL: postgres://gym@database/gym
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    PORT: "7860"
  read_only: true
  tmpfs: [/tmp]
  restart: unless-stopped
  stop_grace_period: 20s
  ulimits:
    nofile: 65536
  depends_on:
    database:
      condition: service_healthy
  healthcheck:
    # The image has no HTTP client.
    test:
      - CMD
      - bash
      - -c
      - exec 3<>/dev/tcp/127.0.0.1/7860 && printf 'GET /ready HTTP/1.0\r\n\r\n' >&3 && grep -q '"ready":true' <&3
    interval: 5s

services:
  gym-1: *replica
  gym-2: *replica
  database:
    image: postgres:18
    environment:
      POSTGRES_USER: gym
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: [database:/var/lib/postgresql]
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gym]
      interval: 2s
      start_period: 1m
  proxy:
    image: nginx:stable
    ports: [127.0.0.1:7860:7860]
    volumes: [./nginx.conf:/etc/nginx/nginx.conf:ro]
    restart: unless-stopped
    depends_on:
      gym-1:
        condition: service_healthy
      gym-2:
        condition: service_healthy

volumes:
  database:
