"""Makes the page of figures from a record. Usage: figures.py [--check] RECORD.txt PAGE.md

RECORD.txt is what `run.sh bench` and `run.sh peers` print: lines of "who/name value unit", after a line
"# subject". A peer may have "slow", "fails: why" or "over value unit for N matrices" in the place of a time.
"""

import statistics
import sys
from pathlib import Path
from typing import NamedTuple

SECONDS = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}
# The subjects whose names begin with one of these share a table.
FAMILIES = ("driver_", "science_")
FEWEST_FOR_A_MEAN = 10
# These have hundreds of cases, so their tables have only so many.
SWEEPS = ("layouts", "linalg")
MOST_OF_A_SWEEP = 15
HEAD = """# Figures

`tests/bench/figures.py` makes this page from [the record](figures.txt). [Performance](performance.md) has the
methods and the machine. The lead is the least time of the others, divided by ours.
"""


class Figure(NamedTuple):
    text: str
    seconds: float | None = None
    is_lower_bound: bool = False


class Lead(NamedTuple):
    ratio: float
    is_lower_bound: bool

    def __str__(self) -> str:
        return f"{'over ' * self.is_lower_bound}{self.ratio:.2f}"


Case = dict[str, Figure]
Subject = dict[str, Case]


def parse(words: list[str]) -> Figure:
    """Raises `ValueError` if the words are no figure."""
    match words:
        case ["slow"]:
            return Figure("slow")
        case ["fails:", *_]:
            return Figure("fails")
        case ["over", value, unit, "for", _, "matrices"]:
            time = parse([value, unit])
            return Figure(f"over {time.text}", time.seconds, is_lower_bound=True)
        case [value, unit]:
            number = float(value)
            text = f"{value} {'µs' if unit == 'us' else unit}"
            return Figure(text, number * SECONDS[unit] if unit in SECONDS else None)
    raise ValueError('expected "who/name value unit"')


def title_of(subject: str, name: str) -> str:
    if subject == "programs" and name.endswith("_first"):
        return "programs, first calls"
    return subject.partition("_")[0] if subject.startswith(FAMILIES) else subject


def read(record: Path) -> dict[str, Subject]:
    subjects: dict[str, Subject] = {}
    subject: str | None = None
    for number, line in enumerate(record.read_text(encoding="utf-8-sig").splitlines(), 1):
        try:
            match line.replace("/", " ", 1).split():
                case []:
                    pass
                case ["#", heading]:
                    subject = heading
                case [who, name, *words] if subject is not None:
                    case = subjects.setdefault(title_of(subject, name), {}).setdefault(name, {})
                    if who in case:
                        raise ValueError(f"{who}/{name} comes twice")
                    case[who] = parse(words)
                case _:
                    raise ValueError('expected "# subject", or a figure after one')
        except ValueError as error:
            sys.exit(f"{record}:{number}: {error}")
    return subjects


def lead(case: Case) -> Lead | None:
    ours = case["cuprous"].seconds if "cuprous" in case else None
    others = [figure for who, figure in case.items() if not who.startswith("cuprous")]
    leads = [Lead(other.seconds / ours, other.is_lower_bound) for other in others if ours and other.seconds]
    return min(leads, default=None)


def leads_of(cases: Subject) -> dict[str, Lead]:
    return {name: own for name, case in cases.items() if (own := lead(case))}


def summary(cases: Subject) -> list[str]:
    leads = leads_of(cases)
    if len(leads) < FEWEST_FOR_A_MEAN:
        return []
    ratio = statistics.geometric_mean(own.ratio for own in leads.values())
    mean = Lead(ratio, any(own.is_lower_bound for own in leads.values()))
    least = min(leads, key=lambda name: leads[name])
    overall = f"In {len(leads)} cases the geometric mean is {mean}"
    return [f"{overall}, and the least is {leads[least]}, in `{least}`.", ""]


def row(cells: list[str]) -> str:
    return "| " + " | ".join(cells) + " |"


def shown(subject: Subject) -> Subject:
    """Leaves out checksums, ratios of other figures, and the steps that the guide to kernels has."""
    cases: Subject = {}
    for name, case in subject.items():
        figures = {who: figure for who, figure in case.items() if who != "ratio"}
        if figures and not name.endswith("_checksum") and not name.startswith("guide_"):
            cases[name] = figures
    return cases


def table(title: str, subject: Subject) -> str:
    cases = shown(subject)
    names = {who for case in cases.values() for who in case}
    columns = sorted(names, key=lambda who: (not who.startswith("cuprous"), who))
    lines = [f"## {title}", "", *summary(cases)]
    if title in SWEEPS:
        leads = leads_of(cases)
        closest = sorted(leads, key=lambda name: leads[name])[:MOST_OF_A_SWEEP]
        cases = {name: cases[name] for name in closest}
        lines += ["These have the least leads, and [the record](figures.txt) has the rest.", ""]
    lines += [row(["Case", *columns, "Lead"]), row(["---"] * (len(columns) + 2))]
    for name, case in cases.items():
        cells = [case[who].text if who in case else "" for who in columns]
        lines.append(row([f"`{name}`", *cells, str(lead(case) or "")]))
    return "\n".join(lines) + "\n"


def page(record: Path) -> str:
    return "\n".join([HEAD, *(table(title, subject) for title, subject in read(record).items())])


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
