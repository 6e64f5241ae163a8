# nginx, two game processes, a worker, Redis and PostgreSQL. docs/hosting.md says what to put in .env.
name: anchor

x-redis-url: &redis-url
  REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]
  logging: { driver: local }

x-anchor: &anchor
  <<: *service
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]

x-game: &game
  <<: *anchor
  # So that any other setting of `serve`, such as a limit, can be given there too.
  env_file: [{ path: .env, required: false }]
  # The default SHUTDOWN_SECONDS below, and time to hand over what is left.
  stop_grace_period: 330s
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }
    # Services stop in the reverse of this order, so nginx goes on carrying runs until the games have drained.
    nginx: { condition: service_started }

x-game-settings: &game-settings
  <<: *redis-url
  DATABASE_URL: postgres://anchor:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/anchor
  ADMIN_TOKEN: ${ADMIN_TOKEN:?set it in .env}
  PUBLIC_URL: ${PUBLIC_URL:-}
  TRUST_PROXY: ${TRUST_PROXY:-1}
  SHUTDOWN_SECONDS: ${SHUTDOWN_SECONDS:-300}
  PORT: 2567
  HOST: 0.0.0.0

services:
  nginx:
    <<: *service
    extends: { file: deploy/tls.yml, service: "TLS-${TLS:-0}" }
    image: nginxinc/nginx-unprivileged:1.28-alpine
    user: nginx
    ports: ["${PUBLIC_PORT:-8080}:8080"]
    environment:
      # `resolve` follows a container to its new address, so nginx can start first, and outlive one.
      GAME1: game1:2567 resolve
      GAME2: game2:2567 resolve
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/anchor.conf.template:/etc/nginx/templates/default.conf.template:ro
      - ./deploy/resolver.conf:/etc/nginx/conf.d/resolver.conf:ro
    ulimits: { nofile: 65536 }
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "8080"]
      interval: 10s

  game1:
    <<: *game
    environment: { <<: *game-settings, PROCESS_NAME: game1 }
    # Saves wait here while PostgreSQL is away.
    volumes: ["game1:/data"]
    healthcheck: &healthz
      test: [CMD, node, -e, "fetch('http://127.0.0.1:2567/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 10s
      start_period: 30s

  game2:
    <<: *game
    environment: { <<: *game-settings, PROCESS_NAME: game2 }
    volumes: ["game2:/data"]
    healthcheck: *healthz

  worker:
    <<: *anchor
    command: [worker]
    environment: { <<: *redis-url, HEALTH_PORT: 2567 }
    # On a shared host the game comes first.
    cpu_shares: 128
    healthcheck: *healthz
    depends_on:
      redis: { condition: service_healthy }

  redis:
    <<: *service
    image: redis:7-alpine
    user: redis
    command: [redis-server, --appendonly, "yes", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s

  postgres:
    <<: *service
    image: postgres:17-alpine
    user: postgres
    environment:
      POSTGRES_USER: anchor
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, anchor]
      interval: 5s

volumes:
  game1:
  game2:
  redis:
  postgres:
