# The contest server with PostgreSQL beside it. `docs/contest-hosting.md` says how to run it.
name: game-2048

services:
  server:
    build:
      context: ../../..
      dockerfile: crates/server/container/Dockerfile
    environment:
      CONTESTS_URL: ${CONTESTS_URL:?set it to the address at which players reach the server}
      DATABASE_URL: postgres://contests@database/contests
      # Inside DATABASE_URL, characters such as @ and / in the password would have to be escaped.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it to a long random text}
    ports:
      - "2048:2048"
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: contests
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a long random text}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # While it sets itself up, PostgreSQL answers on its socket file but not yet on the network.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "contests"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
