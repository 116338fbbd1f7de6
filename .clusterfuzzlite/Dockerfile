FROM gcr.io/oss-fuzz-base/base-builder:v1

# For the targets that parse JSON. Both are used as headers only; the image's own packages are too old.
COPY .clusterfuzzlite/versions.sh /tmp/
RUN . /tmp/versions.sh \
    && git clone --depth 1 --branch "v$JSON_VERSION" https://github.com/nlohmann/json /tmp/json \
    && cmake -S /tmp/json -B /tmp/json/build -DJSON_BuildTests=OFF \
    && cmake --install /tmp/json/build \
    && git clone --depth 1 --branch "$FMT_VERSION" https://github.com/fmtlib/fmt /tmp/fmt \
    && cmake -S /tmp/fmt -B /tmp/fmt/build -DFMT_TEST=OFF -DFMT_DOC=OFF \
    && cmake --build /tmp/fmt/build --target install

COPY . $SRC/csvtrip
WORKDIR $SRC/csvtrip
COPY .clusterfuzzlite/build.sh $SRC/
