# Every target builds what it needs in .venv, at the versions pinned in constraints.txt.
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
HAS_TOKEN := from bot.host.settings import wants_discord; raise SystemExit(not wants_discord())

.PHONY: run demo test lint soak bench stand-ins strength review-check fit messages clean

run: $(VENV)/.bot
	@if $(BIN)/python -c '$(HAS_TOKEN)'; then exec $(BIN)/anachrony run; \
	else echo "No DISCORD_TOKEN in .env, so this is the demo."; \
	$(MAKE) --no-print-directory demo; fi

demo: $(VENV)/.demo
	@exec $(BIN)/anachrony demo

# More workers than a small machine has cores: the bot tests mostly wait for simcord to settle.
# Many start a process, and without stored bytecode each would compile the source again.
test: $(VENV)/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 4 --dist worksteal

lint: $(VENV)/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: $(VENV)/.dev
	for players in 2 3 4; do \
		$(BIN)/anachrony simulate --players $$players --games 300 --seed 1 --agents random && \
		$(BIN)/anachrony simulate --players $$players --games 30 --seed 1 --agents greedy || exit; \
	done
	ANACHRONY_SOAK=8 $(BIN)/pytest -q tests/engine/test_properties.py tests/render/words/test_option_truth.py
	VOIDFALL_SEEDS=3000 $(BIN)/pytest -q tests/engine/voidfall/test_searches.py
	REWINDING_GAMES=30 $(BIN)/pytest -q tests/bot/tables/test_rewinding.py
	SPOILED_GAMES=60 $(BIN)/pytest -q tests/bot/consent/test_spoiler.py
	ANACHRONY_STOPS=600 $(BIN)/pytest -q tests/bot/wire/test_stops.py
	ANACHRONY_KILLS=70 ANACHRONY_KILL_SEEDS=1,2,3 $(BIN)/pytest -q -s tests/bot/wire/test_kills.py

# One that misses its aim does not keep the others from running.
bench: $(VENV)/.bench
	missed=0; for each in turn_cost engine_speed load server_lists scale voidfall; do \
		$(BIN)/python -m benchmarks.$$each || missed=1; \
	done; exit $$missed

stand-ins: $(VENV)/.bot
	$(BIN)/python -m benchmarks.stand_ins

strength: $(VENV)/.bot
	$(BIN)/python -m benchmarks.strength

review-check: $(VENV)/.bot
	$(BIN)/python -m benchmarks.review

fit: $(VENV)/.bot
	$(INSTALL) numpy scipy
	OMP_NUM_THREADS=1 $(BIN)/python -m tools.fit

messages: $(VENV)/.bot
	$(BIN)/python -m tools.catalogues

clean:
	rm -rf $(VENV)

$(VENV)/.bot: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or newer is needed. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) -e .
	@touch $@

$(VENV)/.demo: $(VENV)/.bot
	$(INSTALL) -e '.[demo]'
	@touch $@

$(VENV)/.dev: $(VENV)/.demo
	$(INSTALL) import-linter jsonschema-rs mypy pytest pytest-asyncio pytest-xdist ruff
	@touch $@

$(VENV)/.bench: $(VENV)/.bot
	$(INSTALL) catanatron
	@touch $@
