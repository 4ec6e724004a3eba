# Untried: this image has never been built. docs/hosting.md has the commands.
FROM python:3.12-slim

COPY . /src
RUN pip install --no-cache-dir -c /src/constraints.txt /src \
    && rm -rf /src \
    && useradd --uid 10001 --no-create-home civbot \
    && install -d -o civbot -m 700 /data

USER civbot
WORKDIR /data
VOLUME /data
ENV CIVBOT_DATABASE=/data/civbot.db PYTHONUNBUFFERED=1

ENTRYPOINT ["civbot"]
CMD ["run"]
