# Both bases must be the same release of Debian, so that they have the same Python.
ARG BUILD_BASE=docker.io/library/debian:bookworm-slim
ARG RUNTIME_BASE=docker.io/library/debian:bookworm-slim

FROM ${BUILD_BASE} AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        ca-certificates gcc libc6-dev python3-dev python3-venv
RUN python3 -m venv /opt/floodline
COPY . /source
RUN /opt/floodline/bin/pip install --no-cache-dir /source \
    && /opt/floodline/bin/pip uninstall --yes pip setuptools

FROM ${RUNTIME_BASE}
# No bubblewrap: a container forbids the namespaces that it needs. Landlock and seccomp need none.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libseccomp2 libstdc++6 python3 \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 1000 --create-home floodline
COPY --from=build /opt/floodline /opt/floodline
ENV PATH=/opt/floodline/bin:$PATH
USER 1000:1000
WORKDIR /home/floodline
ENTRYPOINT ["floodline"]
CMD ["--help"]
