import sys

from benchmarks.trust import audit, copies, dealing

PARTS = {"audit": audit.report, "dealing": dealing.report, "copies": copies.report}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    raise SystemExit(f"There is no part called {min(unknown)}. Choose from {', '.join(PARTS)}.")
for part in sys.argv[1:] or PARTS:
    PARTS[part]()
