def pytest_collectstart(collector):
    # Each output has a text that says it all: nbval compares that, and not the drawings.
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("text/html", "text/markdown", "image/svg+xml")
