FROM rust:1.95-slim-bookworm AS build
RUN apt-get update \
    && apt-get install --yes --no-install-recommends g++ make python3-venv
WORKDIR /src

# The binary looks for libtorch where it was at build time, so both stages use this path.
ENV XDG_CACHE_HOME=/opt HF_HOME=/opt/huggingface
COPY Makefile ./
COPY scripts/install_conda.py scripts/
RUN make libtorch

COPY . .
# Linking with LTO would bring a two-core build too near to `openenv validate`'s ten minutes.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    CARGO_PROFILE_RELEASE_LTO=off make release \
    && install -D --strip target/release/injection-gym /image/usr/local/bin/injection-gym

# Scoring a text downloads the base model. Of libtorch's folder the server needs what it links to,
# the other names of those files, and the kernels that MKL picks by processor.
RUN echo '{"text": "Hello"}' | /image/usr/local/bin/injection-gym detect \
    && chmod --recursive a+rX "$HF_HOME" \
    && cp --recursive --parents "$HF_HOME" /image \
    && cp --no-dereference --parents --target-directory /image \
        $(ldd /image/usr/local/bin/injection-gym | grep --only-matching '/opt/[^ ]*' | xargs realpath) \
        $(find /opt/injection-gym/*/lib -maxdepth 1 \
            -type l -name '*.so*' -o -regex '.*/libmkl_\(def\|mc3\|avx\|vml\).*') \
    && install scripts/entrypoint.sh /image/usr/local/bin/entrypoint

FROM debian:bookworm-slim
# The certificates are for an attacker model behind HTTPS. A new volume takes /data's mode.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates \
    && rm -r /var/lib/apt/lists/* \
    && mkdir --mode 1777 /data
COPY --from=build /image /
# A Space expects 7860, and OpenEnv's tools 8000.
ENV PORT=7860,8000 HF_HOME=/opt/huggingface
EXPOSE 7860 8000
USER 1000
# Fails the build if a library or the model is missing.
RUN echo '{"text": "Hello"}' | injection-gym detect
ENTRYPOINT ["entrypoint"]
CMD ["serve", "--host", "0.0.0.0"]
