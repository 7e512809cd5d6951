"""Recording, redacting and resuming a large suite."""

from live import bot
from measuring import SERIFU, best, measure, memory, show, show_ratio
from workloads import mixed_cases, suite

RECORDED = 30_000
RESUMED = 100_000


def records(folder):
    path = suite(folder / "mixed.json", mixed_cases, RECORDED, match="words")
    record = folder / "record.jsonl"

    def recording():
        record.unlink(missing_ok=True)
        return [*SERIFU, "check", path, "--record", record]

    plain, recorded, of_suite, of_record = best(
        1,
        [*SERIFU, "check", path],
        recording,
        [*SERIFU, "redact", path, "--output", folder / "copy.json"],
        [*SERIFU, "redact", record, "--output", folder / "copy.jsonl"],
    )
    assert plain.output == recorded.output, "--record changes the lines"
    show_ratio(f"--record on {RECORDED:,} mixed cases", recorded, plain, "x a plain check", most=1.4)
    show_ratio("redact on that suite", of_suite, plain, "x a plain check", most=2)
    show_ratio("redact on that record", of_record, plain, "x a plain check", most=2)


def resume(folder):
    record = folder / "record.jsonl"
    with bot(0, 100) as target:
        path = suite(folder / "mixed.json", mixed_cases, RESUMED, match="words", target=target)
        measure([*SERIFU, "run", path, "--concurrency", 64, "--record", record])
        with record.open("r+b") as file:  # As if the run had been killed near its end.
            file.truncate(record.stat().st_size * 99 // 100)
        megabytes = memory([*SERIFU, "run", "--resume", record, "--concurrency", 64])
    show(f"memory of --resume on {RESUMED:,} mixed cases", megabytes, " MB", most=500)
