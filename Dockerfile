FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/sensescan \
    && /opt/sensescan/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --system --uid 10001 --home-dir /data sensescan && install -d -o sensescan /data
COPY --from=build /opt/sensescan /opt/sensescan
ENV PATH=/opt/sensescan/bin:$PATH \
    SENSESCAN_DATABASE_URL=sqlite:////data/sensescan.db \
    NUMBA_CACHE_DIR=/data/kernels \
    HF_HOME=/data/huggingface
USER sensescan
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["sensescan"]
CMD ["serve", "--host", "0.0.0.0"]
