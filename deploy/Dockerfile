# Unbuilt: this file has never been run through Docker. From the project's folder:
#   docker build -f deploy/Dockerfile -t fournests .
#   docker run -p 127.0.0.1:6868:6868 -v fournests:/data fournests --allow-host games.example --proxy 172.17.0.1
FROM python:3.13-slim
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir /source && rm -r /source \
    && useradd --system fournests && install -d -o fournests -m 700 /data
USER fournests
ENV FOURNESTS_DATA=/data FOURNESTS_CACHE=/data/cache
VOLUME /data
EXPOSE 6868
HEALTHCHECK --start-period=20s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:6868/healthz', timeout=5)"]
ENTRYPOINT ["fournests", "serve", "--no-browser", "--host", "0.0.0.0"]
