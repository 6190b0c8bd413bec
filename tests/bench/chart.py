"""Draws the subject `arrays` of the record of figures. Usage: chart.py RECORD.txt CARD CHART.svg"""

import sys
from pathlib import Path
from xml.sax.saxutils import escape

import figures

BARS = {"cuprous": ("Cuprous", "#b5541c"), "cupy": ("CuPy", "#7f8c99"), "torch": ("PyTorch", "#c3ccd4")}
LEFT, WIDTH, TOP, BAR, GAP = 120, 460, 56, 9, 8

Times = dict[str, float]


def read(record: Path) -> dict[str, Times]:
    """The workloads that everyone ran."""
    rows: dict[str, Times] = {}
    for name, case in figures.read(record).get("arrays", {}).items():
        times = rows.setdefault(name, {})
        for variant, figure in case.items():
            # A peer counts at its best, which may be `torch_compile` or `cupy_fuse`.
            who = variant.partition("_")[0]
            if who in BARS and figure.seconds:
                times[who] = min(figure.seconds, times.get(who, figure.seconds))
    return {name: times for name, times in rows.items() if len(times) == len(BARS)}


def lead(times: Times) -> float:
    return min(times["cupy"], times["torch"]) / times["cuprous"]


def text(x: float, y: float, words: str, anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}">{escape(words)}</text>'


def bar(x: float, y: float, width: float, colour: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.1f}" height="{BAR}" fill="{colour}"/>'


def draw(title: str, rows: dict[str, Times]) -> str:
    parts = [text(LEFT, 18, f"Speed as a share of the fastest, on {title}")]
    for place, (label, colour) in enumerate(BARS.values()):
        parts += [bar(LEFT + 90 * place, 31, BAR, colour), text(LEFT + 90 * place + 14, 40, label)]
    step = len(BARS) * BAR + GAP
    for row, (name, times) in enumerate(rows.items()):
        top = TOP + row * step
        parts.append(text(LEFT - 8, top + 2 * BAR, name, "end"))
        for place, (who, (_, colour)) in enumerate(BARS.items()):
            parts.append(bar(LEFT, top + place * BAR, WIDTH * min(times.values()) / times[who], colour))
        parts.append(text(LEFT + WIDTH + 8, top + 2 * BAR, f"{lead(times):.2f} × the faster peer"))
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
