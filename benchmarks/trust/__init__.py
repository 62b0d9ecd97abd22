"""Whether a server can trust its standings: python -m benchmarks.trust [audit] [dealing] [copies]"""
