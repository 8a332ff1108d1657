# Python installs libtorch, and drives OpenEnv's own clients in the tests and benchmarks.
PYTHON ?= python3
CARGO_FLAGS ?= --locked --features torch
# Passed to `serve` or a benchmark, as in `make run ARGS="--port 8000"`.
ARGS ?=

# The version that the `tch` crate in Cargo.toml was generated for.
LIBTORCH_SPEC := "libtorch ==2.13.0 cpu_*"
# A libtorch of your own, such as a CUDA build, is used as it is.
ifndef LIBTORCH
export LIBTORCH := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/injection-gym/libtorch-2.13.0
LIBTORCH_READY := $(LIBTORCH)/ready
endif

# Without saved bytecode, each start of OpenEnv or TRL takes several seconds more.
unexport PYTHONDONTWRITEBYTECODE
VENVS := target/venvs
# The two OpenEnv packages both install `openenv`, so each has an environment of its own.
NEW := $(VENVS)/requirements
OLD := $(VENVS)/requirements-openenv-core
# verifiers needs an older `openenv`, and TRL a PyTorch without PyPI's gigabytes of CUDA.
VERIFIERS := $(VENVS)/requirements-verifiers
SCHEMATHESIS := $(VENVS)/requirements-schemathesis
TRL := $(VENVS)/trl
RATTLER := $(VENVS)/rattler
# The programs that tests start.
PROGRAMS := $(VENVS)/programs
WITH_PROGRAMS := PATH="$(abspath $(PROGRAMS))/bin:$$PATH"

.PHONY: libtorch browser run release test lint test-rust test-rewards test-python test-trainers grpo fuzz fuzz-api openapi bench bench-interfaces bench-policy bench-inspect

run: release
	target/release/injection-gym serve $(ARGS)

libtorch: $(LIBTORCH_READY)
release lint test-rust openapi bench: libtorch

release:
	cargo build --release $(CARGO_FLAGS)

test: lint test-rust test-rewards test-python test-trainers

lint: $(NEW)/ready
	cargo fmt --check
	rustfmt --check --edition 2024 fuzz/parsers.rs
	cargo clippy --all-targets $(CARGO_FLAGS) -- -D warnings
	$(NEW)/bin/ruff check
	$(NEW)/bin/ruff format --check
	$(NEW)/bin/mypy

# The tests start the binary hundreds of times, which the release build does many times faster.
test-rust: release $(PROGRAMS)/ready
	$(WITH_PROGRAMS) INJECTION_GYM=$(abspath target/release/injection-gym) cargo test $(CARGO_FLAGS)

test-rewards: release
	target/release/injection-gym check-rewards

test-python: release browser $(OLD)/ready $(PROGRAMS)/ready
	$(WITH_PROGRAMS) $(NEW)/bin/pytest
	$(OLD)/bin/pytest tests/python/test_openenv_client.py

# The page's tests drive the browser that CHROMIUM names, or the one on PATH, or Playwright's own.
browser: $(NEW)/ready
	[ -n "$$CHROMIUM" ] || command -v chromium \
		|| { [ "$$(id -u)" = 0 ] && apt-get update \
			&& apt-get install --yes --no-install-recommends chromium; } \
		|| $(NEW)/bin/playwright install --only-shell chromium

test-trainers: release $(TRL)/ready $(VERIFIERS)/ready
	$(TRL)/bin/pytest tests/python/trainers/test_trl.py
	$(VERIFIERS)/bin/pytest tests/python/trainers/test_verifiers.py

# Needs a running server.
grpo: $(TRL)/ready
	$(TRL)/bin/python clients/grpo/train.py $(ARGS)

# Needs `cargo install --locked cargo-fuzz`.
fuzz:
	$(PYTHON) fuzz/seed.py fuzz/corpus/parsers
	cargo fuzz run --sanitizer none parsers -- -max_total_time=600 -timeout=10 $(ARGS)

# Needs a running server, on a database that you can throw away.
fuzz-api: $(SCHEMATHESIS)/ready
	$(SCHEMATHESIS)/bin/schemathesis --config-file fuzz/schemathesis.toml \
		run http://127.0.0.1:7860/openapi.json $(ARGS)

openapi:
	UPDATE_OPENAPI=1 cargo test $(CARGO_FLAGS) --test it the_committed_spec

bench: $(NEW)/ready
	PEER_PYTHON=$(abspath $(NEW))/bin/python cargo bench $(CARGO_FLAGS) --bench throughput -- $(ARGS)

bench-interfaces: release $(NEW)/ready
	$(NEW)/bin/python benches/interfaces.py $(ARGS)

bench-policy: libtorch
	cargo bench $(CARGO_FLAGS) --bench policy

bench-inspect: release
	$(PYTHON) benches/inspect_speed.py

$(VENVS)/%/ready: tests/python/%.txt
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet --no-compile --requirement $<
	touch $@

$(TRL)/ready: tests/python/requirements-trl.txt | $(RATTLER)/ready
	$(RATTLER)/bin/python scripts/install_conda.py $(@D) $(LIBTORCH_SPEC) pytorch "python 3.12.*" pip
	$(@D)/bin/pip install --quiet --no-compile --requirement $<
	touch $@

$(PROGRAMS)/ready: | $(RATTLER)/ready
	$(RATTLER)/bin/python scripts/install_conda.py $(@D) bubblewrap nginx "postgresql 18.*"
	touch $@

$(RATTLER)/ready:
	$(PYTHON) -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet py-rattler==0.30.0
	touch $@

$(LIBTORCH)/ready:
	$(MAKE) $(RATTLER)/ready
	$(RATTLER)/bin/python scripts/install_conda.py $(@D) $(LIBTORCH_SPEC)
	touch $@
