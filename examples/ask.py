#!/usr/bin/env python3
"""Keeps wordhall running, and asks it one question after another. Usage: ask.py [--time]"""
import json
import subprocess
import sys
import time
from typing import Any


class Wordhall:
    def __init__(self, *arguments: str) -> None:
        self.process = subprocess.Popen(
            ["wordhall", *arguments, "-", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def ask(self, line: str) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout and line.strip()  # A blank line gets no answer.
        print(line, file=self.process.stdin, flush=True)
        answer: dict[str, Any] = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise ValueError(answer["error"]["message"])
        return answer


words, moves, boggle = Wordhall("check-word"), Wordhall("moves", "--top", "1"), Wordhall("solve-boggle", "--summary")
position = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15 ADEEGIL/ 0/32 0"
print("QI is a word:", words.ask("qi")["valid"])
print("The best move:", moves.ask(position)["moves"][0]["move"])
print("Words in the grid:", boggle.ask("PERS/LATG/SINE/TERS")["count"])

if "--time" in sys.argv:
    for program, question in [(words, "qi"), (moves, position), (boggle, "NTEO/AIHS/WERD/LOCU")]:
        start = time.perf_counter()
        for _ in range(10_000):
            program.ask(question)
        print(f"{(time.perf_counter() - start) * 100:.0f} microseconds for {question}")
