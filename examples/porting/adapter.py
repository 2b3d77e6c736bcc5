"""Speaks Rodeo's protocol for a solver that asks a person. The arguments are the solver's command."""

import os
import sys
from subprocess import PIPE, Popen

command = [sys.executable if word == "python3" else word for word in sys.argv[1:]]
alphabet = ""
for line in sys.stdin:
    verb, *words = line.split()
    if verb == "alphabet":
        alphabet = words[0]
    elif verb == "rules":
        known = (words[0], alphabet) == ("4x9", "123456789")
        print("alphabet\nblind\nready" if known else "unsupported")
    elif verb == "start":
        # A C program holds its output back in a pipe, but sends each line to a terminal. Windows has only pipes.
        ours, theirs = os.pipe() if sys.platform == "win32" else os.openpty()
        solver = Popen(command, stdin=PIPE, stdout=theirs, text=True)
        os.close(theirs)
        said = open(ours)
    elif verb == "guess":
        print("play", words[0], next(text for text in said if "guess is" in text).split()[-1])
    elif verb == "answer":
        print(words[2], words[3], file=solver.stdin, flush=True)
    elif verb == "end":
        solver.kill()
        solver.communicate()
        said.close()
        print("done", words[0])
