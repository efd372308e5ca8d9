"""Searches of the rules as players type them. Each key is the topic that must come first."""

import pytest

from render import catalogue
from render.words.reference import everyday, search, topics

ASKED = {
    "en": {
        "310": ["building 310", "what does 310 do?", "#310", "lab 310"],
        "102": ["no. 102", "power plant no 102", "tile 102"],
        "paradox": ["what is a paradox", "What's a paradox?", "how do paradoxes work", "pardox"],
        "anomaly": ["how do I get rid of anomalies", "remove anomaly", "anomoly"],
        "scoring": ["how to win", "who wins", "how does the game end", "tie breaker", "scoring"],
        "overview": ["how to play", "rules", "how do I play?"],
        "warp": ["debt", "loans", "can I borrow", "warping", "warp tile"],
        "time_travel": ["how do I pay back", "how does time travel work", "timetravel"],
        "impact": ["asteroid", "when does the asteroid hit", "meteor", "the impact"],
        "asteroid_debris": ["asteroid debris"],
        "amena": ["Amina", "leader amena", "who is Amena"],
        "caratacus": ["caractacus"],
        "haulani": ["halauni"],
        "cloning_vat": ["Cloning Vat · Superproject", "superproject cloning vat", "clone vat"],
        "the_ultimate_plan": ["the ult", "ultimate plan"],
        "water": ["how do I get more water", "what is water for"],
        "most_water": ["most water"],
        "exosuit": ["mech", "exo suits", "what are exosuits"],
        "supply": ["wake up", "how do I feed", "wake workers"],
        "trade": ["nomads"],
        "adventure": ["adventure cards"],
        "purify": ["water purification"],
        "evacuation": ["when can I evacuate", "evac"],
        "power_plant": ["power plnat", "powerplants"],
        "power_up": ["powerup"],
        "genius": ["what does a genius do"],
        "morale": ["moral", "morale track"],
        "era": ["how many rounds", "what happens in era 5"],
        "caretaker": ["caretaker", "going on vacation"],
        "undo": ["undo", "can I undo my move", "take back"],
        "queue": ["queue"],
        "hints": ["hint", "hints"],
        "reminders": ["reminders", "turn off notifications", "snooze"],
        "empty_turns": ["auto pass", "autopass"],
        "leaving": ["how do I quit", "resign"],
        "solo_game": ["solo", "how do I play alone", "automa"],
        "chronobot": ["chronobot", "first chronobot"],
        "chronobot-revised": ["revised chronobot", "new chronobot", "reboot"],
        "chronossus": ["chronossus", "chronosus", "how does the chronossus work"],
        "energy_pool": ["energy pool", "bag", "charged cores"],
        "action_tile": ["action tiles"],
        "c03": ["C03", "recharge"],
        "autoleap": ["autoleap", "auto leap"],
        "solo_objective": ["objectives", "solo objectives"],
        "objective_water": ["water objective", "solo objective water"],
        "failed_action": ["failed action", "what is a failed action"],
        "chronossus_options": ["brutal", "chronossus difficulty"],
        None: ["building 999", "what is a moon", "pizza"],
    },
    "de": {
        "310": ["Gebäude 310", "was macht Nr. 310"],
        "paradox": ["Was ist ein Paradox?", "what is a paradox"],
        "anomaly": ["wie werde ich eine Anomalie los"],
        "scoring": ["wie gewinnt man", "Wann endet das Spiel?", "Gleichstand"],
        "overview": ["wie spielt man"],
        "warp": ["Schulden"],
        "time_travel": ["wie funktioniert die Zeitreise", "Schulden zurückzahlen"],
        "impact": ["Asteroid", "wann kommt der Asteroid"],
        "amena": ["Amina"],
        "superproject": ["Wie baue ich ein Superprojekt?"],
        "zaida": ["Saida"],
        "water": ["wie bekomme ich Wasser"],
        "caretaker": ["Vertretung", "caretaker"],
        "undo": ["rückgängig machen", "Zug zurücknehmen"],
        "reminders": ["Erinnerungen"],
        "solo_objective": ["Soloziele"],
        "energy_pool": ["Beutel"],
    },
    "pt-BR": {
        "102": ["edifício 102", "nº 102"],
        "paradox": ["o que é um paradoxo?"],
        "scoring": ["como ganhar", "quem ganha", "quando o jogo acaba"],
        "overview": ["como se joga"],
        "warp": ["dívida", "como funciona a dobra"],
        "impact": ["asteroide"],
        "amena": ["Amina"],
        "mine": ["mina"],
        "water": ["como conseguir água"],
        "caretaker": ["piloto automático"],
        "undo": ["como desfazer"],
        "queue": ["fila"],
        "hints": ["dica"],
        "solo_objective": ["objetivos solo"],
    },
}


def best(typed):
    return next((match.topic.key for match in search(typed)), None)


@pytest.mark.parametrize("language", ASKED)
def test_a_search_finds_what_was_meant(language):
    meant = {typed: key for key, searches in ASKED[language].items() for typed in searches}
    with catalogue.speaking(language):
        assert {typed: best(typed) for typed in meant if best(typed) != meant[typed]} == {}


@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_every_everyday_word_finds_its_topic(language):
    with catalogue.speaking(language):
        meant = [(word, key) for key in topics() for word in everyday.synonyms(key)]
        assert len(meant) > 100
        assert [(word, best(word)) for word, key in meant if best(word) != key] == []
