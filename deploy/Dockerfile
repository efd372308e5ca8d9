# From the top of the repository: docker build -f deploy/Dockerfile -t anachrony .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY bot bot
COPY engine engine
COPY render render
RUN python -m venv /opt/anachrony \
    && /opt/anachrony/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/anachrony /opt/anachrony
COPY deploy/supervise.sh /opt/anachrony/
RUN useradd --uid 10001 --home-dir /data --no-create-home anachrony \
    && install -d -o anachrony -g anachrony -m 700 /data
# Not ANACHRONY_DB: an empty line for it in --env-file would move the games off the volume.
ENV XDG_DATA_HOME=/data PATH=/opt/anachrony/bin:$PATH PYTHONUNBUFFERED=1
USER anachrony
WORKDIR /data
VOLUME /data
CMD ["sh", "/opt/anachrony/supervise.sh"]
