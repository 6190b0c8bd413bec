"""Makes the page of figures from a record. Usage: figures.py [--check] RECORD.txt PAGE.md

RECORD.txt is what `run.sh bench` and `run.sh peers` print: lines of "who/name value unit", and "# subject"
before each subject's. A peer's line counts to the subject in which its name first came.
"""

import sys
from pathlib import Path
from typing import NamedTuple

SECONDS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}
HEAD = """# Figures

`tests/bench/figures.py` makes this page from [the record](figures.txt). [Performance](performance.md) has the
methods and the machines. The lead is the least time of the others, divided by ours.
"""


class Figure(NamedTuple):
    value: str
    unit: str

    def seconds(self) -> float:
        return float(self.value) * SECONDS[self.unit]


Case = dict[str, Figure]
Subject = dict[str, Case]


def read(record: Path) -> dict[str, Subject]:
    subjects: dict[str, Subject] = {}
    cases: dict[str, Case] = {}
    subject: Subject | None = None
    for number, line in enumerate(record.read_text(encoding="utf-8-sig").splitlines(), 1):
        match line.replace("/", " ", 1).split():
            case []:
                pass
            case ["#", title]:
                subject = subjects.setdefault(title, {})
            case [who, name, value, unit] if subject is not None:
                if name not in cases:
                    cases[name] = subject[name] = {}
                if who in cases[name]:
                    sys.exit(f"{record}:{number}: {who}/{name} comes twice")
                cases[name][who] = Figure(value, unit)
            case _:
                sys.exit(f'{record}:{number}: expected "# subject", or "who/name value unit" after one')
    return subjects


def lead(case: Case) -> str:
    times = {who: figure.seconds() for who, figure in case.items() if figure.unit in SECONDS}
    ours = times.pop("cuprous", None)
    return f"{min(times.values()) / ours:.2f}" if ours and times else ""


def row(cells: list[str]) -> str:
    return "| " + " | ".join(cells) + " |"


def table(title: str, subject: Subject) -> str:
    # Checksums show that all computed the same, and are no figures.
    cases = {name: case for name, case in subject.items() if not name.endswith("_checksum")}
    names = {who for case in cases.values() for who in case}
    columns = sorted(names, key=lambda who: (who != "cuprous", who))
    lines = [f"## {title}", "", row(["Case", *columns, "Lead"]), row(["---"] * (len(columns) + 2))]
    for name, case in cases.items():
        cells = [" ".join(case.get(who, ())).replace(" us", " µs") for who in columns]
        lines.append(row([f"`{name}`", *cells, lead(case)]))
    return "\n".join(lines) + "\n"


def page(record: Path) -> str:
    return "\n".join([HEAD, *(table(title, subject) for title, subject in read(record).items() if subject)])


def main() -> None:
    match sys.argv[1:]:
        case ["--check", record, path]:
            if Path(path).read_text(encoding="utf-8") != page(Path(record)):
                sys.exit(f"{path} is out of date: run this again without --check")
        case [record, path]:
            Path(path).write_text(page(Path(record)), encoding="utf-8")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
