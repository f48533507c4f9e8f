"""Runs inside the sandbox, and is already loaded in the snapshot. interpreter.ts asks for its steps through `serve`.

A member's code can reach all of this. That gains it nothing, since no expected answer is here.
"""
import ast, atexit, builtins, decimal, gc, inspect, io, json, math, os, random, sys, types, warnings

# Importing a module means compiling it, which is slow here, so the usual ones are in the snapshot.
import array, bisect, collections, copy, dataclasses, enum, fractions, functools, heapq, itertools
import operator, pathlib, pprint, queue, re, statistics, string, time, traceback, typing, unittest
import encodings.ascii, encodings.utf_8_sig

FILE_NAME = "solution.py"
USUAL_DEPTH = 1000
LEETCODE_DEPTH = 550_000
USUAL_DIGITS = sys.get_int_max_str_digits()
LONGEST_RESULT = 1_000_001  # One more than interpreter.ts lets through, so that it knows of the cut.
ANY_NUMBER = 99
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)

# What LeetCode gives a solution without an import.
LEETCODE_GLOBALS = {}
for module_name in "string re typing collections functools itertools heapq bisect copy math operator random".split():
    exec(f"from {module_name} import *", LEETCODE_GLOBALS)
exec("import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string, sys", LEETCODE_GLOBALS)
LEETCODE_GLOBALS = {name: value for name, value in LEETCODE_GLOBALS.items() if not hasattr(builtins, name)}


def names_in(node, context):
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context)}


def globals_read(node):
    if isinstance(node, FUNCTIONS):
        parameters = {part.arg for part in ast.walk(node) if isinstance(part, ast.arg)}
        return names_in(node, ast.Load) - names_in(node, ast.Store) - parameters
    if isinstance(node, ast.Name):
        return names_in(node, ast.Load)
    return set().union(*map(globals_read, ast.iter_child_nodes(node)))


def globals_bound(node):
    if isinstance(node, DEFINITIONS):
        return {node.name}
    if isinstance(node, ast.Name):
        return names_in(node, ast.Store)
    return set().union(*map(globals_bound, ast.iter_child_nodes(node)))


def sets_attribute(statement):
    return isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Attribute)


def without_test_calls(statements, name):
    """Leaves out the statements that use the solution, directly or through a name such as `main` or `result`."""
    solution = {name, "Solution"}
    users = set(solution)
    kept = []
    for statement in statements:
        bound = globals_bound(statement)
        uses_solution = bool(globals_read(statement) & users)
        users = (users | bound if uses_solution else users - bound) | solution
        is_part_of_it = isinstance(statement, DEFINITIONS) or bound & solution or sets_attribute(statement)
        if is_part_of_it or not uses_solution:
            kept.append(statement)
    return kept


def imported_modules(tree):
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    for name in names:
        try:
            __import__(name)
            yield sys.modules[name]
        except Exception:
            pass  # The code's own import will fail in the same way, on its own line.


def remember(modules):
    for module in modules:
        if module not in original_contents:
            original_contents[module] = dict(vars(module))


def restore_modules():
    for module, original in original_contents.items():
        contents = module.__dict__
        if contents != original:
            contents.update(original)
            for name in contents.keys() - original.keys():
                del contents[name]


def forget_last_run():
    restore_modules()
    sys.settrace(None)
    sys.setprofile(None)
    sys.setrecursionlimit(USUAL_DEPTH)
    sys.set_int_max_str_digits(USUAL_DIGITS)
    atexit._clear()
    random.seed(0)  # The same call then fails in the same way each time.
    decimal.setcontext(decimal.Context())
    gc.enable()
    gc.collect()


def open_streams():
    # Each line goes out at once, so that a run which is stopped still shows what it printed.
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8")
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=1, encoding="utf-8", errors="replace")
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, encoding="utf-8", errors="replace")


def flush_streams():
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        try:
            stream.flush()
        except Exception:
            pass  # The code has closed or replaced it.


def is_sandbox_limit(error):
    """Whether a larger machine might not have raised it. Sizes have 32 bits here, and the C stack is small."""
    return (
        isinstance(error, MemoryError)
        or (isinstance(error, RecursionError) and "Stack overflow" in str(error))
        or (isinstance(error, OverflowError) and ("index-sized" in str(error) or "C ssize_t" in str(error)))
    )


def failure(error):
    if is_sandbox_limit(error):
        return {"outOfMemory": True}
    is_syntax = isinstance(error, SyntaxError) and error.filename == FILE_NAME
    line = error.lineno if is_syntax else None
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == FILE_NAME:
            line = entry.tb_lineno
        entry = entry.tb_next
    message = error.msg if is_syntax else str(error)
    return {"error": {"kind": type(error).__name__[:100], "message": message[:1000], "line": line}}


def plain(value):
    """The value in JSON's types."""
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, float) and math.isfinite(value):
        return int(value) if value.is_integer() else value
    if isinstance(value, (list, tuple)):
        return [plain(item) for item in value]
    return repr(value)


def as_json(value):
    sys.set_int_max_str_digits(0)
    sys.setrecursionlimit(USUAL_DEPTH)
    try:
        value = plain(value)
    except RecursionError:
        value = repr(value)  # A list that holds itself.
    return encode_result(value)[:LONGEST_RESULT]


def arity_of(function):
    is_method = isinstance(function, types.MethodType)
    inner = inspect.unwrap(function.__func__ if is_method else function)
    if not isinstance(inner, types.FunctionType):
        return {"least": 0, "most": ANY_NUMBER}
    count = inner.__code__.co_argcount - is_method
    takes_any = inner.__code__.co_flags & inspect.CO_VARARGS
    return {"least": count - len(inner.__defaults__ or ()), "most": ANY_NUMBER if takes_any else count}


class Program:
    """A member's code, compiled for calling the function `name`, or as a script if that is None."""

    def __init__(self, source, name):
        tree = ast.parse(source, FILE_NAME)
        self.name = name
        self.is_leetcode = any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body)
        if name:
            tree.body = without_test_calls(tree.body, name)
        self.code = compile(tree, FILE_NAME, "exec")
        self.function = None
        remember(imported_modules(tree))

    def run_top_level(self):
        self.function = None
        module = types.ModuleType("solution" if self.name else "__main__")
        sys.modules["__main__"] = sys.modules["solution"] = module
        forget_last_run()
        open_streams()
        scope = vars(module)
        scope["__file__"] = FILE_NAME
        if self.is_leetcode:
            scope.update(LEETCODE_GLOBALS)
            sys.setrecursionlimit(LEETCODE_DEPTH)

        report = {}
        try:
            exec(self.code, scope)
        except SystemExit:
            pass
        except BaseException as error:
            report = failure(error)
        if not self.name:
            atexit._run_exitfuncs()
            scope.clear()  # This closes, and so flushes, any file that the script opened on standard output.
            return report

        try:
            self.function = self.find_function(scope)
        except BaseException as error:
            return report or failure(error)
        return {**report, "arity": arity_of(self.function)} if callable(self.function) else report

    def find_function(self, scope):
        if self.is_leetcode and hasattr(scope.get("Solution"), self.name):
            return getattr(scope["Solution"](), self.name)
        return scope.get(self.name)


def compile_step(source, name):
    global program
    forget_last_run()
    program = Program(source, name)
    return {}


STEPS = {
    "compile": compile_step,
    "top_level": lambda: program.run_top_level(),
    "call": lambda values: {"returned": as_json(program.function(*values))},
}


def serve(request):
    step, *values = decode(request.decode())
    try:
        report = STEPS[step](*values)
    except BaseException as error:
        report = failure(error)
    flush_streams()
    returned = report.pop("returned", "")
    return f"{encode_report(report)}\n{returned}".encode(errors="backslashreplace")


decode = json.JSONDecoder().decode
encode_report = json.JSONEncoder().encode
encode_result = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
program = None

warnings.simplefilter("ignore")
builtins.exit = builtins.quit = os._exit = sys.exit
# Programs use this as infinity, and a judge's has 64 bits.
sys.maxsize = 2**63 - 1
# Programs time themselves with these, and the C library has no processor time to give here.
time.process_time, time.process_time_ns = time.perf_counter, time.perf_counter_ns
# Pyodide's own modules lead to its JavaScript, which is not here.
for module_name in ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core"):
    sys.modules[module_name] = None

driver = sys.modules["__main__"]  # Each run replaces that entry, and this keeps the module alive.
original_contents = {}
remember([sys, builtins, bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, string])
# The collector then passes over everything that exists so far, which makes it quick enough to run before each call.
gc.collect()
gc.freeze()
