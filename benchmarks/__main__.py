import argparse
import importlib
from pathlib import Path

from threadpoolctl import threadpool_limits

from benchmarks import batches, data, encoding, words

MODULES = [
    "service",
    "batches",
    "watching",
    "inference",
    "judgments",
    "grammar",
    "candidate",
    "meanings",
    "senses",
    "grain",
    "sampling",
    "forms",
    "nouns",
    "entries",
    "definitions",
    "inventories",
    "tagging",
    "change",
    "ranking",
    "births",
    "leaders",
    "bursts",
    "surveys",
    "turning_points",
    "two_spans",
    "dating",
    "semeval",
    "corpora",
    "counting",
    "terms",
    "months",
    "replacements",
    "cliffs",
    "load",
    "small_inputs",
    "faults",
    "fuzzing",
]


def main() -> None:
    """Print the tables that the command line names, in Markdown."""
    tables = {
        f"{module}.{table.__name__}": table
        for module in MODULES
        for table in importlib.import_module(f"benchmarks.{module}").TABLES
    }
    parser = argparse.ArgumentParser(prog="python -m benchmarks", epilog="Tables: " + ", ".join(tables))
    parser.add_argument("names", nargs="*", help="tables or whole groups; by default, all")
    parser.add_argument("--data", type=Path, help="the folder of evaluation data (see docs/benchmarks.md)")
    parser.add_argument("--vectors", type=Path, help="a folder in which to keep encoded uses between runs")
    parser.add_argument("--encoder", choices=encoding.SIZES, help="by default, both")
    parser.add_argument("--half", choices=words.HALVES, help="of each set's words; by default, both")
    parser.add_argument("--top", type=int, default=batches.TOP, help="how many words `batches.top_words` trains")
    asked = parser.parse_args()
    if unknown := set(asked.names) - {*tables, *MODULES}:
        parser.error(f"there is no table {unknown.pop()}")
    data.FOLDER = asked.data
    batches.TOP = asked.top
    encoding.FOLDER = asked.vectors
    if asked.vectors:
        asked.vectors.mkdir(parents=True, exist_ok=True)
    if asked.encoder:
        encoding.SIZES = [asked.encoder]
    if asked.half:
        words.HALVES = [asked.half]
    threadpool_limits(1, "blas")
    for name, table in tables.items():
        if not asked.names or name in asked.names or name.split(".")[0] in asked.names:
            print(f"\n### {name}\n")
            for number, row in enumerate(table()):
                cells = [f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row]
                print("| " + " | ".join(cells) + " |", flush=True)
                if number == 0:
                    print("|" + "---|" * len(cells))


main()
