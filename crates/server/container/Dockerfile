# The contest server, with the game inside it. Build it from the repository's root:
#
#     docker build --file crates/server/container/Dockerfile --tag game-2048-server .

FROM node:22-bookworm-slim AS node

FROM rust:1.95-bookworm AS build
# The build bundles the site's scripts with tools from npm.
COPY --from=node /usr/local /usr/local
WORKDIR /source
COPY . .
RUN cargo xtask server

FROM debian:bookworm-slim
# These let it check the certificate of a PostgreSQL server.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/dist/server/game-2048-server /usr/local/bin/
RUN useradd --uid 2048 contests && install --directory --owner contests /data
USER 2048
# Without DATABASE_URL, the contests are in /data/contests.db.
WORKDIR /data
VOLUME /data
EXPOSE 2048
ENTRYPOINT ["game-2048-server"]
CMD ["serve", "--host", "0.0.0.0"]
