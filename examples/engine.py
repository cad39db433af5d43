#!/usr/bin/env python3
"""A whole engine, which plays as many tiles as it can. Usage: engine.py WORD_LIST"""
import itertools
import re
import sys
from collections.abc import Iterator

anagrams: dict[str, list[str]] = {}
with open(sys.argv[1], encoding="utf-8-sig") as word_list:
    words = set(word_list.read().upper().split())
for entry in sorted(words):
    anagrams.setdefault("".join(sorted(entry)), []).append(entry)


def plays(rows: list[str], rack: str, square: str) -> Iterator[tuple[int, str]]:
    columns = ["".join(column) for column in zip(*rows)]
    for r, start, end in itertools.product(range(15), range(14), range(2, 16)):
        span, ends = rows[r][start:end], rows[r][max(start - 1, 0):start] + rows[r][end:end + 1]
        gaps = [c for c in range(start, end) if rows[r][c] == "."]
        crossings = {c: (columns[c][:r].split(".")[-1], columns[c][r + 1:].split(".")[0]) for c in gaps}
        touches = len(gaps) < len(span) or any(map(any, crossings.values())) or (r == 7 and 7 in gaps)
        for tiles in itertools.combinations(rack, len(gaps)) if gaps and touches and not ends.strip(".") else ():
            for word in anagrams.get("".join(sorted(span.replace(".", "") + "".join(tiles))), ()):
                crossed = [up + word[c - start] + down for c, (up, down) in crossings.items() if up + down]
                if re.fullmatch(span, word) and words.issuperset(crossed):
                    yield len(gaps), square.format(r + 1, chr(65 + start), chr(65 + r), start + 1) + " " + word


for position in sys.stdin:
    board, racks = position.upper().split()[:2]
    across = re.sub(r"\d+", lambda empty: "." * int(empty[0]), board).split("/")
    mine = racks.split("/")[0].replace("?", "")
    found = [*plays(across, mine, "{0}{1}"), *plays(["".join(line) for line in zip(*across)], mine, "{2}{3}")]
    print(max(found)[1] if found else "-", flush=True)
