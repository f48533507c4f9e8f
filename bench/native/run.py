# Runs a program on cases until one fails, and prints what happened as JSON. run.js does the same for JavaScript.
import io
import json
import resource
import sys
import threading
import time

job = json.load(sys.stdin)
GIGABYTE = 1 << 30
# LeetCode imports these for every program, and allows deep recursion.
LEETCODE = """
from typing import *
from collections import *
from functools import *
from itertools import *
from heapq import *
import collections, functools, itertools, heapq, math, sys
sys.setrecursionlimit(550_000)
"""


def result_of(code, case):
    """Loads the program anew for each case, as a real judge does."""
    names = {"__name__": "__main__" if job["style"] == "script" else "solution"}
    sys.stdin = io.StringIO(case["text"])
    sys.stdout = printed = io.StringIO()
    if job["style"] == "script":
        with open("input.txt", "w") as file:
            file.write(case["text"])
        exec(code, names)
        return printed.getvalue().strip()
    if job["style"] == "leetCode":
        exec(LEETCODE, names)
    exec(code, names)
    function = getattr(names["Solution"](), job["name"]) if job["style"] == "leetCode" else names[job["name"]]
    return function(*case["arguments"])


def main():
    deadline = time.monotonic() + job["seconds"]
    outcome = {"passed": 0}
    try:
        code = compile(job["code"], "program", "exec")
        for case in job["cases"]:
            result = result_of(code, case)
            if result != case["expected"]:
                outcome["failure"] = repr(result)[:80]
                break
            outcome["passed"] += 1
            if time.monotonic() > deadline:
                break
    except Exception as error:
        outcome["failure"] = repr(error)[:80]
    print(json.dumps(outcome), file=sys.__stdout__)


# A mutant may fill memory, and a program that raises the recursion limit needs a large stack.
resource.setrlimit(resource.RLIMIT_AS, (3 * GIGABYTE, 3 * GIGABYTE))
threading.stack_size(GIGABYTE // 2)
threading.Thread(target=main).start()
