"""Guesses a random code that fits every answer so far. docs/protocol.md explains the lines."""
import itertools
import random
import sys


def score(secret: str, guess: str) -> list[str]:
    bulls = sum(a == b for a, b in zip(secret, guess))
    shared = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return [str(bulls), str(shared - bulls)]


for line in sys.stdin:
    verb, *words = line.split()
    if verb == "rules":
        length, symbols = int(words[1]), "0123456789abcdefghijklmnopqrstuvwxyz"[: int(words[2])]
        small = len(symbols) ** length <= 100_000
        rows = map("".join, itertools.product(symbols, repeat=length)) if small else []
        codes = [c for c in rows if (words[3] == "yes" or len(set(c)) == length) and (words[4] == "yes" or c[0] != "0")]
        print("name python-example\nready" if small else "unsupported", flush=True)
    elif verb == "start":
        possible, chance = codes, random.Random(int(words[2]))
    elif verb == "answer":
        possible = [code for code in possible if score(code, words[1]) == words[2:4]]
    elif verb in ("choose", "guess"):
        print("play", words[0], chance.choice(possible), flush=True)
    elif verb == "end":
        print("done", words[0], flush=True)
