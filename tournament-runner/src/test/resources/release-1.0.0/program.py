"""Speaks version 1 of the protocol, and relies on the place of every word in it."""
import itertools
import sys


def score(secret, guess):
    bulls = sum(a == b for a, b in zip(secret, guess))
    return [str(bulls), str(len(set(secret) & set(guess)) - bulls)]


CODES = ["".join(symbols) for symbols in itertools.permutations("012345", 3)]
seeds, secrets, possible = {}, {}, {}

for line in sys.stdin:
    verb, *words = line.split()
    if verb == "rodeo":
        assert int(words[0]) >= 1
    elif verb == "parameter":
        assert words == ["motto", "hold"]
        print("accept motto")
    elif verb == "rules":
        assert words[:6] == ["3x6", "3", "6", "no", "yes", "no"]
        print("name program\nversion 1.0.0\ndescription Written for Rodeo 1.0.0.\ninterleave\nready")
    elif verb == "start":
        assert words[1] in ("first", "second") and words[3] == "100"
        seeds[words[0]], possible[words[0]] = int(words[2]), CODES
    elif verb == "secret":
        secrets[words[0]] = words[1]
    elif verb == "opponent":
        assert score(secrets[words[0]], words[1]) == words[2:4]
    elif verb == "answer":
        possible[words[0]] = [code for code in possible[words[0]] if score(code, words[1]) == words[2:4]]
    elif verb == "choose":
        print("play", words[0], CODES[seeds[words[0]] % len(CODES)])
    elif verb == "guess":
        print("play", words[0], possible[words[0]][0])
    elif verb == "end":
        assert words[1] in ("win", "draw", "loss")
        print("done", words[0])
