# From the project's folder: docker build -f deploy/Dockerfile -t guildle .
FROM python:3.13-slim

COPY pyproject.toml README.md LICENSE /src/
COPY bot /src/bot
COPY cogs /src/cogs
COPY migrations /src/migrations
RUN pip install --no-cache-dir "/src[postgres]" \
    && rm -r /src \
    && useradd --system --uid 10001 guildle \
    && install -d -o guildle /data

USER guildle
WORKDIR /data
VOLUME /data
ENV PYTHONUNBUFFERED=1
ENTRYPOINT ["guildle"]
