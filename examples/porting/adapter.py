"""Speaks Rodeo's protocol for solver.py, which it starts afresh for each match."""

import sys
from subprocess import PIPE, Popen

alphabet = ""
for line in sys.stdin:
    verb, *words = line.split()
    if verb == "alphabet":
        alphabet = words[0]
    elif verb == "rules":
        known = (words[0], alphabet) == ("4x9", "123456789")
        print("alphabet\nblind\nready" if known else "unsupported")
    elif verb == "start":
        solver = Popen([sys.executable, "-u", "solver.py"], stdin=PIPE, stdout=PIPE, text=True)
    elif verb == "guess" and solver.stdout:
        print("play", words[0], solver.stdout.readline().split()[-1])
    elif verb == "answer":
        print(words[2], words[3], file=solver.stdin, flush=True)
    elif verb == "end":
        solver.kill()
        solver.communicate()
        print("done", words[0])
