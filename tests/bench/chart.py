"""Draws the subject `arrays` of the record of figures. Usage: chart.py RECORD.txt CARD CHART.svg"""

import sys
from pathlib import Path
from xml.sax.saxutils import escape

import figures

BARS = {"cuprous": ("Cuprous", "#b5541c"), "cupy": ("CuPy", "#7f8c99"), "torch": ("PyTorch", "#c3ccd4")}
LEFT, WIDTH, TOP, BAR, GAP = 120, 460, 56, 9, 8

Times = dict[str, float]


def best_times(case: figures.Case) -> Times:
    """A peer counts at its best, which may be `torch_compile` or `cupy_fuse`."""
    times: Times = {}
    for variant, figure in case.items():
        who = variant.partition("_")[0]
        if who in BARS and figure.seconds:
            times[who] = min(figure.seconds, times.get(who, figure.seconds))
    return times


def read(record: Path) -> figures.Subject:
    """The workloads that everyone ran."""
    cases = figures.read(record).get("arrays", {})
    return {name: case for name, case in cases.items() if len(best_times(case)) == len(BARS)}


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def bar(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.1f}" height="{BAR}" fill="{colour}"/>'


def draw(title: str, rows: figures.Subject) -> str:
    parts = [text(LEFT, 18, f"Speed as a share of the fastest, on {title}")]
    for place, (label, colour) in enumerate(BARS.values()):
        parts += [bar(LEFT + 90 * place, 31, BAR, colour), text(LEFT + 90 * place + 14, 40, label)]
    step = len(BARS) * BAR + GAP
    for row, (name, case) in enumerate(rows.items()):
        times = best_times(case)
        top = TOP + row * step
        parts.append(text(LEFT - 8, top + 2 * BAR, name, "end"))
        for place, (who, (_, colour)) in enumerate(BARS.items()):
            parts.append(bar(LEFT, top + place * BAR, WIDTH * min(times.values()) / times[who], colour))
        parts.append(text(LEFT + WIDTH + 8, top + 2 * BAR, f"{figures.lead(case)} × the faster peer"))
    size = f'width="{LEFT + WIDTH + 150}" height="{TOP + len(rows) * step}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="12">'
    return "\n".join([head, f'<rect {size} fill="white"/>', *parts, "</svg>\n"])


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    rows = read(Path(sys.argv[1]))
    if not rows:
        sys.exit(f"{sys.argv[1]} has no workload with a time for each of {', '.join(BARS)}")
    Path(sys.argv[3]).write_text(draw(sys.argv[2], rows), encoding="utf-8")


if __name__ == "__main__":
    main()
