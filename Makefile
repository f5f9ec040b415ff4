# make               builds the tools into build/bin and installs nothing
# make demo          installs missing packages, builds, and does the three main jobs in build/demo
# make test          installs missing packages, builds, and runs all tests
# make test-web      tests the viewer and the report in a browser
# make test-cluster  plays a tournament on a private Slurm of two nodes; needs root
# make lint          checks layout and runs the linters; `make format` mends the layout
# make bench         measures speed
# make gallery       draws the pictures of the README
# make man           builds the manual into build/man

BUILD ?= build
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# The system's Python comes first: it is the one that the packages install modules for.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

sources = $(shell find lib tools tests examples -name '$(1)')
CXX_FILES = $(call sources,*.[ch]pp)
SCRIPTS = .ci/run .ci/install-packages $(call sources,*.sh)
TYPED_PYTHON = $(shell find lib examples tests/bench tests/cluster -name '*.py')

configure = cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING \
	$(if $(WERROR),-DTILEWRIGHT_WERROR=$(WERROR))
with_tools = PATH="$(abspath $(BUILD))/bin:$$PATH"
build = cmake --build $(BUILD) --parallel $(JOBS) --target

.PHONY: tools demo test test-web test-cluster lint format bench gallery man clean
.NOTPARALLEL:

tools:
	@$(configure) || { echo "Is a package missing? 'make demo' installs them all."; exit 1; }
	@$(build) tools

demo:
	@.ci/install-packages build
	@$(MAKE) --no-print-directory tools
	@$(with_tools) examples/demo.sh $(BUILD)/demo

test:
	@.ci/install-packages build test
	@$(configure) -DTILEWRIGHT_TESTS=ON -DPython3_EXECUTABLE=$(PYTHON)
	@$(build) tools unit_tests man
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error

# Slurm is installed only on a machine that can run it.
test-cluster: tools
	@if $(PYTHON) -B tests/cluster/tournament.py --can-run; then \
		.ci/install-packages cluster && $(PYTHON) -B tests/cluster/tournament.py $(BUILD)/bin; fi

test-web:
	@.ci/install-packages build test web
	@$(MAKE) --no-print-directory tools
	TILEWRIGHT_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m pytest -q -p no:cacheprovider \
		tests/cli/browser

lint: WERROR = ON
lint:
	@.ci/install-packages build test lint
	@$(configure) -DTILEWRIGHT_TESTS=ON -DPython3_EXECUTABLE=$(PYTHON)
	@clang-format-19 --dry-run --Werror $(CXX_FILES)
	shellcheck $(SCRIPTS)
	$(PYTHON) -m flake8 lib tests examples
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy $(TYPED_PYTHON)
	NODE_PATH=/usr/share/nodejs eslint --format unix lib/data/web
	tsc --project lib/data/web
	@$(build) tidy -- -k 0

format:
	@clang-format-19 -i $(CXX_FILES)

bench: tools
	@$(PYTHON) -B tests/bench/bench.py $(BUILD)/bin $(ONLY)

gallery: tools
	@$(with_tools) examples/gallery.sh

man:
	@$(configure)
	@$(build) man

clean:
	rm -rf $(BUILD)
