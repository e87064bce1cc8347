# Taikai on PostgreSQL and Redis, for a reverse proxy on the same host. See docs/operating.md.
x-taikai: &taikai
  build: .
  restart: unless-stopped
  volumes: ["data:/data"]
  environment:
    DATABASE_URL: postgres://taikai:${POSTGRES_PASSWORD:?choose one, of letters and digits}@postgres/taikai
    REDIS_URL: redis://redis/0
    TAIKAI_URL: ${TAIKAI_URL:-http://localhost:8000}
    # The host's proxy arrives through Docker's gateway, in one of the ranges that Docker hands out.
    TAIKAI_TRUSTED_PROXIES: 172.16.0.0/12,192.168.0.0/16
    EMAIL_URL: ${EMAIL_URL:-}
    TAIKAI_MAIL_FROM: ${TAIKAI_MAIL_FROM:-}

services:
  web:
    <<: *taikai
    command: ["serve", "--host", "0.0.0.0", "--workers", "2"]
    ports: ["127.0.0.1:8000:8000"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 60s

  worker:
    <<: *taikai
    command: ["worker"]
    depends_on:
      web: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    volumes: ["postgres:/var/lib/postgresql/data"]
    environment:
      POSTGRES_USER: taikai
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "taikai"]
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  data:
  postgres:
