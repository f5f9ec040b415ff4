# make               builds the tools into build/bin and installs nothing
# make python        installs missing packages, and builds the Python module into build/python
# make demo          installs missing packages, builds, and does the three main jobs in build/demo
# make test          installs missing packages, builds, and runs all tests
# make test-web      tests the viewer and the report in a browser
# make test-cluster  plays a tournament on a private Slurm of two nodes; needs root
# make lint          runs the linters, and compiles each file alone; `make format` mends the layout
# make sanitize      runs the tests under ASan and UBSan, and the threaded ones under TSan
# make fuzz          fuzzes each reader for FUZZ_SECONDS (600); ONLY names some of them
# make bench         measures speed; ONLY names some parts, and BASE another build's bin folder
# make gallery       draws the pictures of the README
# make man           builds the manual into build/man
# make install       installs under DESTDIR and PREFIX (/usr/local); `make uninstall` undoes it
# make package       makes a .deb and a tarball in build

BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# The system's Python comes first: it is the one that the packages install modules for.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

sources = $(shell find lib tools tests examples -name '$(1)')
CXX_FILES = $(call sources,*.[ch]pp)
SCRIPTS = .ci/run .ci/install-packages $(call sources,*.sh) $(call sources,*.bash)
TYPED_PYTHON = $(shell find lib examples tests/bench tests/cluster tests/fuzz -name '*.py')

configure = cmake -S . -B $(BUILD) -G Ninja --log-level=WARNING \
	$(if $(WERROR),-DTILEWRIGHT_WERROR=$(WERROR))
with_python = -DTILEWRIGHT_PYTHON=ON -DPython3_EXECUTABLE=$(PYTHON)
with_tools = PATH="$(abspath $(BUILD))/bin:$$PATH"
build = cmake --build $(BUILD) --parallel $(JOBS) --target

.PHONY: tools demo test test-web test-cluster lint format sanitize fuzz bench gallery man
.PHONY: python install uninstall package clean
.NOTPARALLEL:

tools:
	@$(configure) || { echo "Is a package missing? 'make demo' installs them all."; exit 1; }
	@$(build) tools

python:
	@.ci/install-packages build python
	@$(configure) $(with_python)
	@$(build) python

demo:
	@.ci/install-packages build
	@$(MAKE) --no-print-directory tools
	@$(with_tools) examples/demo.sh $(BUILD)/demo

test:
	@.ci/install-packages build python test
	@$(configure) -DTILEWRIGHT_TESTS=ON -DPython3_EXECUTABLE=$(PYTHON)
	@$(build) tools python unit_tests man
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
	@.ci/install-packages build python test lint
	@$(configure) -DTILEWRIGHT_TESTS=ON -DPython3_EXECUTABLE=$(PYTHON)
	@clang-format-19 --dry-run --Werror $(CXX_FILES)
	shellcheck $(SCRIPTS)
	$(PYTHON) -m flake8 lib tests examples
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy $(TYPED_PYTHON)
	NODE_PATH=/usr/share/nodejs eslint --format unix lib/data/web
	tsc --project lib/data/web
	@$(build) alone tidy -- -k 0

format:
	@clang-format-19 -i $(CXX_FILES)

# Clang builds each of these in a folder of its own.
checked = cmake -S . -B $(BUILD)/$(1) -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
	-DTILEWRIGHT_SANITIZE=$(2) -DPython3_EXECUTABLE=$(PYTHON)
sanitized = $(call checked,$(1),$(2)) -DTILEWRIGHT_TESTS=ON && \
	cmake --build $(BUILD)/$(1) --parallel $(JOBS) --target tools man $(3) && \
	ctest --test-dir $(BUILD)/$(1) --parallel $(JOBS) --output-on-failure --no-tests=error
MEMORY_CHECKS = address,undefined
FUZZ_SECONDS ?= 600
export LSAN_OPTIONS = suppressions=$(abspath tests/fuzz/leaks.txt):print_suppressions=0
export TSAN_OPTIONS = suppressions=$(abspath tests/fuzz/races.txt)

sanitize:
	@.ci/install-packages build python test sanitize
	@$(call sanitized,memory,$(MEMORY_CHECKS),unit_tests)
	@$(call sanitized,threads,thread) --label-regex threads

fuzz: tools
	@.ci/install-packages build python test sanitize
	@$(call checked,fuzz,$(MEMORY_CHECKS)) -DTILEWRIGHT_FUZZ=ON
	@cmake --build $(BUILD)/fuzz --parallel $(JOBS) --target fuzzer
	@$(PYTHON) -B tests/fuzz/fuzz.py $(BUILD)/fuzz/tests/fuzz/fuzzer $(BUILD)/bin \
		$(BUILD)/fuzz/corpus $(FUZZ_SECONDS) $(ONLY)

bench: tools python
	@.ci/install-packages bench
	@$(build) timers
	@BASE="$(abspath $(BASE))" $(PYTHON) -B tests/bench/bench.py $(BUILD)/bin $(ONLY)

gallery: tools
	@$(with_tools) examples/gallery.sh

man:
	@$(configure)
	@$(build) man

install:
	@$(configure) -DCMAKE_INSTALL_PREFIX="$(PREFIX)"
	@$(build) installed
	DESTDIR="$(DESTDIR)" cmake --install $(BUILD)

uninstall:
	sed 's|^|$(DESTDIR)|' $(BUILD)/install_manifest.txt | xargs -d '\n' rm -f --

package:
	@.ci/install-packages build python package
	@$(configure) $(with_python) -DCMAKE_INSTALL_PREFIX=/usr
	@$(build) installed
	cd $(BUILD) && cpack -G 'DEB;TGZ'

clean:
	rm -rf $(BUILD)
