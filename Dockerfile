FROM python:3.15-slim

ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONUNBUFFERED=1 TAIKAI_DATA_DIR=/data
COPY requirements/run.txt /source/requirements/run.txt
RUN pip install --require-hashes --no-deps -r /source/requirements/run.txt
COPY . /source
RUN pip install --no-deps /source \
    && useradd --system taikai \
    && install -d -o taikai -m 700 /data

USER taikai
WORKDIR /data
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["taikai"]
CMD ["serve", "--host", "0.0.0.0"]
