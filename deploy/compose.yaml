# Skep on PostgreSQL. Put SKEP_ADMIN_TOKEN and POSTGRES_PASSWORD into deploy/.env, and then:
#   docker compose -f deploy/compose.yaml up --build
name: skep

services:
  skep:
    build: {context: .., dockerfile: deploy/Dockerfile}
    environment:
      SKEP_DB: postgres://skep@postgres/skep?sslmode=disable
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
      SKEP_ADMIN_TOKEN: ${SKEP_ADMIN_TOKEN:?set it in deploy/.env}
    # Only this machine can connect. Others come through a proxy that ends TLS.
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      postgres: {condition: service_healthy}
    restart: unless-stopped
    # Requests that are under way get 30 seconds.
    stop_grace_period: 45s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: skep
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    shm_size: 256mb
    healthcheck:
      # While it sets itself up, it answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=skep]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  postgres:
