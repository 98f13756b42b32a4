# Debian's PostgreSQL and Redis, behaving as compose.yaml expects of the official images, for a
# machine that can reach no image registry.
ARG DEBIAN_BASE

FROM ${DEBIAN_BASE} AS both
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql redis-server \
    && ln --symbolic redis-server /usr/bin/valkey-server \
    && ln --symbolic redis-cli /usr/bin/valkey-cli \
    && install --directory --owner postgres --mode 700 /var/lib/postgresql/data

FROM both AS broker
WORKDIR /data

FROM both AS database
COPY start-database /usr/local/bin/
USER postgres
STOPSIGNAL SIGINT
ENTRYPOINT ["start-database"]
