# Postgres, the API and workers. Set POSTGRES_PASSWORD (letters and digits), then:
#   docker compose run --rm api keys create NAME --role admin
#   docker compose up --scale worker=4
# The API speaks plain HTTP, so it is published to this machine alone. For others, put a proxy with TLS in front.
x-sensescan: &sensescan
  build: .
  restart: unless-stopped
  stop_grace_period: 60s
  environment:
    SENSESCAN_DATABASE_URL: postgresql://sensescan:${POSTGRES_PASSWORD:?set a password}@postgres/sensescan
  volumes:
    - cache:/data  # the encoders, the index folder and the compiled kernels
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    command: ["postgres", "-c", "max_connections=300"]
    environment:
      POSTGRES_USER: sensescan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set a password}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "sensescan"]
      interval: 2s
      retries: 30

  api:
    <<: *sensescan
    command: ["serve", "--host", "0.0.0.0", "--no-worker"]
    ports:
      - "127.0.0.1:8000:8000"

  worker:
    <<: *sensescan
    command: ["worker"]
    healthcheck:
      disable: true
    deploy:
      replicas: 2

volumes:
  cache:
  database:
